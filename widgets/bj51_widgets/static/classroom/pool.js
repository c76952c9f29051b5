// The teacher's board: a room's students, or those whose codes and files were added.

import { button, h, redrawer, setText } from "../kit.js";
import { hasAddress, pageAddress } from "../table/rules_link.js";
import { introduction } from "../visitor.js";
import { swapBookmark } from "./bookmark.js";
import { ask, buildMenuField, buildTick, fold } from "./controls.js";
import { buildIntake } from "./intake.js";
import { buildProjector } from "./projector.js";
import { buildRooms } from "./rooms.js";
import { buildRoster } from "./roster.js";

function buildSpare(link) {
  const show = (play) => link.send("spare_pin", { play });
  const [menu, pin] = [buildMenuField(link, "Whose spare PIN?", show), h("p", { role: "status" })];
  const node = fold("A student has forgotten their PIN",
    h("p.bj-note", {}, "A spare opens their play on the device where they began it. Keep it off the projector."), menu.node, pin);
  node.addEventListener("toggle", () => node.open || show(""));
  return {
    node,
    draw({ students, spare, hide_names }) {
      node.hidden = hide_names || !students.length;
      menu.draw([["", "Choose a student"], ...students.map(({ play, name }) => [play, name])], spare?.play ?? "");
      setText(pin, spare && `They type ${spare.pin} as their PIN, and then choose a new one.`);
    },
  };
}

function buildBoard(link) {
  const remove = (play, name) =>
    ask(link, ["Remove this entry, with its play? ", h("b", {}, h("bdi", {}, name))], "Remove", () => link.send("remove", { play }));
  const [status, valuing] = [h("p.bj-title.bj-class-headcount", { role: "status" }), h("p.bj-note")];
  const hide = buildTick(link, "Hide names", (on) => link.send("hide_names", { on }));
  const activity = buildMenuField(link, "Showing", (query) => link.send("show", { activity: query }));
  const [roster, spare] = [buildRoster(remove), buildSpare(link)];
  const unreadable = h("ul.bj-class-files");
  const drawUnreadable = redrawer(unreadable, (all) => all.map(({ play, why }) =>
    h("li", { "data-refused": true }, `${why} `, button("Remove it", () => remove(play, "")))));

  const discuss = button("Discuss", () => link.send("project", { screen: "discuss" }), ".bj-primary");
  const idle = button("Remove all with no deal", () =>
    ask(link, "Remove everyone who has joined but not finished a deal?", "Remove them", () => link.send("remove_idle")));
  const clear = button("Clear", () =>
    ask(link, "Erase every name and play on this board? This cannot be undone.", "Clear the board", () => link.send("clear")));
  const tools = h(".bj-row", {}, discuss, button("Download scores", () => link.send("scores")),
    button("Download plays", () => link.send("download_plays")), idle, clear);
  const edit = h("a.bj-button", { target: "_blank" }, "Edit these deals");
  const editing = h("div", { hidden: "" }, edit);
  return {
    nodes: [h(".bj-row.bj-class-top", {}, status, hide.node), activity.node, roster.node, unreadable, tools, editing, valuing, spare.node],
    draw({ board, rooms }) {
      const empty = !board?.activity;
      if (empty && tools.contains(document.activeElement)) link.root.focus();
      tools.hidden = empty;
      setText(status, board?.status ?? "Opening your board…");
      activity.draw(board?.activities ?? [], board?.activity);
      if (!board) return;
      hide.draw(board.hide_names);
      roster.draw(board);
      spare.draw(board);
      drawUnreadable(board.unreadable);
      setText(valuing, board.valuing);
      discuss.disabled = !board.can_discuss;
      idle.hidden = board.students.every(({ done }) => done);
      clear.hidden = Boolean(rooms?.room);
      const own = empty ? rooms?.room?.own_query : board.own_query;
      editing.hidden = !(own && hasAddress());
      edit.href = `${pageAddress("deals")}?${own}`;
    },
  };
}

export function build(link) {
  const [rooms, board, intake, projector] = [buildRooms, buildBoard, buildIntake, buildProjector].map((part) => part(link));
  const unsaved = h("p.bj-class-warning");
  let poll;

  link.onReturn = () => link.send("hello", { ...introduction(), origin: location.origin, setting: swapBookmark("board") });
  link.onReturn();
  // Whatever stops a look now is followed by a state: a request's answer, or the hello on returning.
  const look = () => link.waiting || document.hidden || link.send("look");
  link.closed.addEventListener("abort", () => clearTimeout(poll));

  return {
    node: h(".bj-stack", {}, rooms.node, link.alert,
      h(".bj-box.bj-stack.bj-class-pool", {}, board.nodes, intake.node, unsaved), projector.node),
    draw(state) {
      swapBookmark("board", state.setting);
      clearTimeout(poll);
      if (state.poll_seconds) poll = setTimeout(look, 1000 * state.poll_seconds);
      for (const part of [rooms, board, intake, projector]) part.draw(state);
      setText(unsaved, state.saving_warning ?? (state.board?.activity && state.storage_warning));
    },
  };
}
