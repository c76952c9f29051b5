// An opening deal on a strip of felt, and spot 1's values. Both draw Case.describe().

import { cardNode } from "../cards.js";
import { h, setText } from "../kit.js";

// `holders` are the five nodes that the cards go in.
export function caseFelt(holders) {
  const labels = [h("span"), h("span")];
  const seat = (label, places) => h(".bj-case-seat", {}, h("", {}, places.map((place) => holders[place])), label);
  return {
    node: h(".bj-case-felt", {}, seat(labels[0], [0, 1]), seat(labels[1], [2, 3]), seat(h("span", {}, "Riemann"), [4])),
    draw({ cards, shown, totals }) {
      cards.forEach((card, place) =>
        holders[place].replaceChildren(cardNode(shown || place < 2 || place === 4 ? card : null)));
      labels.forEach((label, spot) => setText(label, `Spot ${spot + 1}: ${totals[spot]}`));
    },
  };
}

export function caseValues() {
  const verdict = h("p.bj-finding", { role: "status" });
  const body = h("tbody");
  const heads = ["Spot 1’s play", "Spot 2 hidden", "Spot 2 seen"].map((title) => h("th", { scope: "col" }, title));
  const table = h("table.bj-grid.bj-case-values", {},
    h("caption.bj-note", {}, "Expected value for each jbit staked. ✓ marks the best."),
    h("thead", {}, h("tr", {}, heads)), body);
  const cell = ({ text, best }) => (best ? h("td.bj-case-best", {}, `✓ ${text}`) : h("td", {}, text));
  return {
    node: h(".bj-stack", {}, verdict, table),
    draw({ rows, verdict: text, changed }) {
      setText(verdict, text);
      verdict.classList.toggle("bj-case-changed", changed);
      table.hidden = !rows.length;
      body.replaceChildren(...rows.map((row) => h("tr", {}, h("th", { scope: "row" }, row.action), row.cells.map(cell))));
    },
  };
}
