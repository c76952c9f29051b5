// The buttons that grow a figure, and the one that empties it. They draw batches.py's batch_buttons().

import { button, h, redrawer, setText } from "../../kit.js";
import { plain } from "../../plots/plot.js";

export function buildBatches(link, label) {
  const sizes = h(".bj-choice-options");
  const again = button("", () => link.send("again"));
  const drawSizes = redrawer(sizes, (all) => all.map((size) => {
    const add = button(`+${plain(size)}`, () => link.send("add", { size }), ".bj-primary");
    add.setAttribute("aria-label", `${label} +${plain(size)}`);
    return add;
  }));
  return {
    node: h(".bj-batches", {}, h(".bj-choice", {}, h("span.bj-note", { "aria-hidden": "true" }, label), sizes), again),
    draw({ sizes: all, full, again: words = "Start again" }) {
      setText(again, words);
      drawSizes(all);
      if (full && sizes.contains(document.activeElement)) again.focus({ preventScroll: true });
      for (const add of sizes.children) add.disabled = full;
    },
  };
}
