// The teacher's pool: files go in, and each that is refused is named.

import { button, h, redrawer, setText } from "../kit.js";
import { buildMeter } from "../meter.js";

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
  let limits;
  async function add(files) {
    if (!files.length) return;
    if (files.length > limits.files) {
      link.warn(`That is ${files.length} files, and the limit is ${limits.files} at once. None was added: choose fewer.`);
      return;
    }
    const packed = await Promise.all(files.map((file) => pack(file, limits.bytes)));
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
  const note = h("span.bj-note");
  const stop = (event) => (event.preventDefault(), event.stopPropagation());
  const drop = (event) => (stop(event), add([...event.dataTransfer.files]));
  return {
    node: h("label.bj-class-drop", { ondragover: stop, ondrop: drop },
      input, h("span.bj-button.bj-primary", {}, "Add hand-in files"), note),
    draw(state) {
      limits = state.limits;
      setText(note, `or drop them here: up to ${limits.files} at once, of ${limits.bytes / 1000} kB each`);
    },
  };
}

export function build(link) {
  const upload = buildUpload(link);
  const status = h("p.bj-title", { role: "status" });
  const meter = buildMeter(link);
  const files = h("ul.bj-class-files");
  const drawFiles = redrawer(files, (remarks) => remarks.map(({ name, text, refused }) =>
    h("li", { "data-refused": refused }, h("b", {}, name), refused ? " was not loaded. " : ": ", text)));

  const activity = h("select", { onchange: () => link.send("show", { activity: activity.value }) });
  const drawActivities = redrawer(activity, (options) => options.map(([value, title]) => h("option", { value }, title)));
  const hide = h("input", { type: "checkbox", onchange: () => link.send("hide_names", { on: hide.checked }) });
  const tools = h(".bj-stack", {}, h("label.bj-class-field", {}, h("b", {}, "Showing"), activity),
    h(".bj-row", {}, button("Download scores", () => link.send("scores")), button("Clear", () => link.send("clear"))));

  return {
    node: h(".bj-box.bj-stack.bj-class-pool", {}, upload.node,
      h("label.bj-field", {}, hide, "Hide names, for a projector"), link.alert, status, meter.node, files, tools),
    draw(state) {
      upload.draw(state);
      setText(status, state.status);
      meter.draw(state.progress);
      drawFiles(state.remarks);
      if (!state.activity && tools.contains(document.activeElement)) link.root.focus();
      tools.hidden = !state.activity;
      drawActivities(state.activities);
      if (!link.waiting) [activity.value, hide.checked] = [state.activity, state.hide_names];
    },
  };
}
