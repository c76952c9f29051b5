// One deal on two felts: side by side, or on a phone one above the other.

import { drawn, h } from "../kit.js";
import { buildFelt } from "../table/felt.js";

export function buildTwoFelts() {
  return drawn(h(".bj-two-felts"), (tables) => tables.map(({ title, felt: scene }) => {
    const felt = buildFelt();
    felt.draw(scene);
    return h("div", { role: "group", "aria-label": title }, h("p.bj-title", {}, title), felt.node);
  }));
}
