// A button that copies the text of a node, and a note that says whether it did.

import { button, h, setText } from "./kit.js";

export function buildCopy(label, source) {
  const note = h("span.bj-note", { role: "status" });
  // The clipboard API needs HTTPS, which a classroom's network seldom has.
  const control = button(label, () => {
    getSelection().selectAllChildren(source);
    setText(note, document.execCommand("copy") ? "Copied." : "It is selected: copy it by hand.");
  }, ".bj-primary");
  return {
    control,
    note,
    show(text) {
      if (source.textContent !== text) setText(note, "");
      setText(source, text);
    },
  };
}
