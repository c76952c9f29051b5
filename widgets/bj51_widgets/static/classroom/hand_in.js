// Under a student's table: how their play reaches the teacher, and how to erase it.

import { buildCopy } from "../copy.js";
import { button, h, redrawer, setText, setTexts } from "../kit.js";
import { drawer } from "../table/drawers.js";
import { fieldForm } from "./door.js";

const FETCHING = "Fetching your file… If the connection is down, copy the code instead.";
const SAVED = "Look in your downloads, and send that file to your teacher.";

export function buildHandIn(link, ask) {
  const [title, holds, naming] = [h("h2.bj-title"), h("p.bj-note"), h("div")];
  const drawNaming = redrawer(naming, (field) => fieldForm(ask, field));
  const code = h("p.bj-class-code", { translate: "no" });
  const copy = buildCopy("Copy my code", code);
  const status = h("p.bj-class-status", { role: "status" });
  let filesSent;
  let fetching = false;
  const download = button("Download my play", (event) => {
    if (event.detail > 1 || (fetching && link.waiting)) return;
    fetching = true;
    setText(status, FETCHING);
    link.send("hand_in");
  });
  const ways = h(".bj-stack", {}, code, h(".bj-row", {}, copy.control, copy.note), h(".bj-row", {}, download), status);
  return {
    node: h(".bj-class-hand-in.bj-stack", {}, title, holds, naming, ways),
    draw({ hand_in, files_sent }) {
      if (code.textContent !== (hand_in?.code ?? "")) setText(status, "");
      setTexts({ title, holds }, hand_in);
      drawNaming(hand_in?.field);
      copy.show(hand_in?.code ?? "");
      ways.hidden = !hand_in?.code;
      // Only Python's own count shows that a file came: an answer may be given up for lost.
      if (fetching && (files_sent > filesSent || !link.waiting)) {
        fetching = false;
        setText(status, files_sent > filesSent ? SAVED : "No file was saved. Try again, or copy the code.");
      }
      filesSent = files_sent;
    },
  };
}

export function buildErasing(ask) {
  const cost = h("p");
  const erase = button("Erase my play", () => ask("erase"));
  const sure = h("input", { type: "checkbox", onchange: () => (erase.disabled = !sure.checked) });
  const node = drawer("Erase my play from this device", cost,
    h("label.bj-field", {}, sure, "It is my play, and I have finished with it"), erase);
  erase.disabled = true;
  return {
    node,
    draw({ hand_in }) {
      setText(cost, hand_in?.erasing);
      if (hand_in) return;
      sure.checked = node.open = false;
      erase.disabled = true;
    },
  };
}
