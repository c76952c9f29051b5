// The buttons that grow a figure, and the one that empties it. They draw batches.py's batch_buttons().

import { button, h, once, setText } from "../../kit.js";
import { plain } from "../../plots/plot.js";

export function buildBatches(link, label) {
  const again = button("", once(() => link.send("again")));
  const sizes = h(".bj-choice-options", {}, link.state.batches.sizes.map((size) => {
    const add = button(`+${plain(size)}`, () => link.send("add", { size }), ".bj-primary");
    add.setAttribute("aria-label", `${label} +${plain(size)}`);
    return add;
  }));
  return {
    node: h(".bj-batches", {}, h(".bj-choice", {}, h("span.bj-note", { "aria-hidden": "true" }, label), sizes), again),
    draw({ full, again: words = "Start again" }) {
      setText(again, words);
      if (full && sizes.contains(document.activeElement)) again.focus({ preventScroll: true });
      for (const add of sizes.children) add.disabled = full;
    },
  };
}
