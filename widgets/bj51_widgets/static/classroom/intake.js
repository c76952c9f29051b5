// Files and codes go in, and each that is refused is named.

import { button, h, redrawer, setText } from "../kit.js";
import { buildMeter } from "../meter.js";
import { field } from "./controls.js";

// A file that is too large, or cannot be read, goes as its name and size alone.
async function pack(file, mostBytes) {
  const bytes = file.size > mostBytes ? null : await file.arrayBuffer().catch(() => null);
  return { listing: { name: file.name.slice(0, 200), size: bytes?.byteLength ?? file.size, read: Boolean(bytes) }, bytes };
}

// The files in order, as batches that each fit in one message.
function batched(packed, mostBytes) {
  const batches = [];
  let room = -1;
  for (const file of packed) {
    const size = file.bytes?.byteLength ?? 0;
    if (size > room) {
      batches.push([]);
      room = mostBytes;
    }
    batches.at(-1).push(file);
    room -= size;
  }
  return batches;
}

function buildUpload(link) {
  const { limits } = link.state;
  async function add(files) {
    if (!files.length) return;
    const mostBytes = files.length > limits.files ? 0 : limits.bytes; // too many go unread, to be refused
    const packed = await Promise.all(files.map((file) => pack(file, mostBytes)));
    const batches = batched(packed, limits.batch);
    for (const batch of batches) {
      const buffers = batch.map(({ bytes }) => bytes).filter((bytes) => bytes?.byteLength);
      link.send("add", { files: batch.map(({ listing }) => listing), more: batch !== batches.at(-1) }, buffers);
    }
  }
  const input = h("input", {
    type: "file", multiple: true,
    onchange: () => add([...input.files]).then(() => (input.value = "")), // so that the same file can be chosen again
  });
  const note = h("span.bj-note", {}, `or drop them here: up to ${limits.files} at once, of ${limits.bytes / 1000} kB each`);
  const stop = (event) => (event.preventDefault(), event.stopPropagation());
  const drop = (event) => (stop(event), add([...event.dataTransfer.files]));
  return h("label.bj-class-drop", { ondragover: stop, ondrop: drop }, input, h("span.bj-button.bj-primary", {}, "Add hand-in files"), note);
}

function buildPaste(link) {
  const box = h("textarea", { rows: 3, spellcheck: "false", placeholder: "Paste a chat or a form’s column, just as it is" });
  let sent = null;
  const add = button("Add codes", () => link.send("paste", { text: (sent = box.value) }), ".bj-primary");
  return {
    node: h(".bj-stack", {}, field("Hand-in codes", box), h("div", {}, add)),
    draw({ error }) {
      if (sent === null || link.waiting) return;
      if (!error && box.value === sent) box.value = ""; // it holds names, and may be on a projector
      sent = null;
    },
  };
}

export function buildIntake(link) {
  const [paste, upload, meter] = [buildPaste(link), buildUpload(link), buildMeter(link)];
  const outcome = h("p", { role: "status" });
  const remarks = h("ul.bj-class-files");
  const drawRemarks = redrawer(remarks, (all) => all.map(({ name, text, refused }) =>
    h("li", { "data-refused": refused }, h("b", {}, name), refused ? " was not loaded. " : ": ", text)));
  const said = h(".bj-stack", {}, remarks, h("div", {}, button("Dismiss these", () => link.send("dismiss"))));
  const ways = h("details.bj-class-fold", { open: "" }, h("summary", {}, "Add codes or files"), h(".bj-class-pair", {}, paste.node, upload));
  let inARoom = false;
  return {
    node: h(".bj-class-intake", {}, ways, meter.node, outcome, said),
    draw(state) {
      if (inARoom !== Boolean(state.rooms?.room)) {
        inARoom = !inARoom;
        ways.open = !inARoom;
      }
      paste.draw(state);
      meter.draw(state.progress);
      setText(outcome, state.board?.outcome);
      drawRemarks(state.board?.remarks);
      said.hidden = !state.board?.remarks.length;
    },
  };
}
