// A teacher's rooms: the one on the board, and the ways to another.

import { buildCopy } from "../copy.js";
import { button, h, once, setText, shownWith } from "../kit.js";
import { ask, buildMenuField, buildTick, field, foldedForm, TYPED } from "./controls.js";
import { buildQr } from "./qr.js";

function buildOpening(link) {
  const scene = h("select");
  const title = h("input", { ...TYPED, placeholder: "such as Year 9, Tuesday" });
  const seed = h("input", { ...TYPED, placeholder: "drawn for you" });
  const held = h("input", { type: "checkbox" });
  let sent = false;
  function open() {
    if (sent) return; // a double click opens one room
    sent = true;
    link.send("open_room", { scene: scene.value, seed: seed.value, title: title.value, reviews_held: held.checked });
  }
  return {
    node: foldedForm("Open a new room", "Open the room", open, field("The room plays", scene),
      h(".bj-class-pair", {}, field("Room’s name (optional)", title), field("Room’s seed (optional)", seed)),
      h("label.bj-field", {}, held, "Start with the students’ reviews held back")),
    draw({ scenes, longest }) {
      if (!link.waiting) sent = false;
      if (scene.options.length) return;
      scene.append(...scenes.map(([value, name]) => h("option", { value }, name)));
      [seed.maxLength, title.maxLength] = [longest.seed, longest.title];
    },
  };
}

function unlockingForm(link) {
  const key = h("input", { type: "password", autocomplete: "off", maxlength: 2000 });
  function unlock() {
    link.send("unlock", { key: key.value });
    key.value = "";
  }
  return foldedForm("Enter a room’s key", "Open its board", unlock, field("The key, or all of its key file", key));
}

function buildRoom(link) {
  let room;
  const flip = (name) => (on) => link.send("switch", { switch: name, on });
  const [joinAt, code] = [h("b"), h("p.bj-room-code", { translate: "no" })];
  const [warning, closed, url] = [h("p.bj-class-warning"), h("p.bj-class-warning"), h("p.bj-note.bj-room-url")];
  const [qr, copy] = [buildQr(), buildCopy("Copy its link", url)];
  copy.control.classList.remove("bj-primary");
  const address = buildMenuField(link, "The address that students use", (value) => link.send("address", { address: value }));
  const admitting = buildTick(link, "Let new students join", flip("admitting"));
  const held = buildTick(link, "Hold back reviews", flip("reviews_held"));
  const project = button("Project the code", () => link.send("project", { screen: "door" }), ".bj-primary");
  const close = button("", once(() => flip("closed")(!room.closed)));
  const forget = () => ask(link, `This browser will lose the key to room ${room.code}. You will need its key file to get back in.`,
    "Forget the key", () => link.send("forget_room"));
  const erase = () => ask(link, `Delete room ${room.code}, with every name and play in it? This cannot be undone.`,
    "Delete the room", () => link.send("delete_room"));
  const node = h(".bj-stack", {},
    h(".bj-room-door", {}, h(".bj-stack", {}, h("p", {}, "Students go to ", joinAt, " and type"), code, url), qr.node),
    warning, address.node,
    h(".bj-row", {}, project, copy.control, button("Save the key", () => link.send("save_key")), copy.note),
    h("p.bj-note", {}, "This browser holds the room’s key, which is never shown. Save it, to open this board on another device."),
    h(".bj-row.bj-room-switches", {}, admitting.node, held.node),
    h(".bj-row", {}, close, button("Forget it here", forget), button("Delete", erase)), closed);
  return {
    node,
    focus: () => project.focus(),
    draw(next) {
      node.hidden = !next;
      if (!next) return;
      room = next;
      setText(joinAt, room.join_at);
      setText(code, room.code);
      setText(warning, room.warning);
      setText(close, room.closed ? "Reopen the room" : "Close the room");
      setText(closed, room.closed ? "This room is closed: nobody can join, and no more deals come in." : "");
      copy.show(room.url);
      qr.draw(room.qr);
      address.draw(room.addresses.map((each) => [each, each]), room.address);
      admitting.draw(room.admitting);
      held.draw(room.reviews_held);
    },
  };
}

export function buildRooms(link) {
  const menu = buildMenuField(link, "Board", (room) => link.send("go", { room }));
  const [room, opening, unlocking] = [buildRoom(link), buildOpening(link), unlockingForm(link)];
  const forms = h("div", {}, opening.node, unlocking);
  const node = h(".bj-box.bj-stack.bj-rooms", { hidden: "" }, menu.node, room.node, forms);
  let shown = null;
  return shownWith(node, (state) => state.rooms, (rooms) => {
    const code = rooms.room?.code ?? "";
    menu.draw([...rooms.mine, ["", "Codes and files, with no room"]], code);
    room.draw(rooms.room);
    opening.draw(rooms);
    if (code === shown) return;
    if (code && forms.contains(document.activeElement)) room.focus();
    [opening.node.open, unlocking.open] = [!rooms.mine.length || (shown === null && rooms.linked), false];
    shown = code;
  });
}
