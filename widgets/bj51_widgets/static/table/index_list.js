// The index plays that go with the best chart: the choice of a count, and the list.

import { buildMenu, h } from "../kit.js";
import { buildMeter } from "../meter.js";

export function indexList({ title, plays, note }) {
  return h(".bj-index-list", {}, h("p", {}, h("b", {}, title)),
    h("ul", {}, plays.map(([counts, play]) => h("li", {}, h("b", {}, counts), h("span", {}, play)))),
    h("p.bj-note", {}, note));
}

export function buildCountMenu(link) {
  const menu = buildMenu(link, (count) => link.send("list_indices", { count }));
  const meter = buildMeter(link, { stop: false });
  return {
    node: h(".bj-stack", {}, h("label.bj-field", {}, "Index plays for a count", menu.node), meter.node),
    draw({ counts, count, progress }) {
      menu.draw(counts, count);
      meter.draw(progress);
    },
  };
}
