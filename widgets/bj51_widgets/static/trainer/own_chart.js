// The chart that the visitor's answers make, under their shortest card.

import { button, drawn, h, setText } from "../kit.js";
import { paintPlay, playKey, squaresTable } from "../choices.js";
import { buildCard } from "./card.js";

const KINDS = { hard: "Hard totals", soft: "Soft totals", pair: "Pairs" };

function square(cell) {
  if (!cell) return h("span.bj-square.bj-blank", {}, h("span.bj-unseen", {}, "not yet asked"));
  const node = paintPlay(cell);
  if (cell.marked) node.append(h("span.bj-unseen", {}, ", a miss"));
  return node;
}

// An answer changes one cell, so only its own table is drawn again.
function buildGrid() {
  const key = h("p.bj-note");
  const tables = Object.entries(KINDS).map(([kind, caption]) => {
    const { node, draw } = drawn(h("div"), (grid) => squaresTable(caption, grid, square));
    return { node, draw: ({ ups, rows }) => draw({ ups, rows: rows.filter(({ row }) => row.startsWith(kind)) }) };
  });
  return {
    node: h(".bj-stack", {}, tables.map((table) => table.node), key),
    draw(grid) {
      const cells = grid.rows.flatMap((row) => row.cells).filter(Boolean);
      setText(key, cells.length ? `${playKey([{ cells }])} A boxed cell is a miss.` : "");
      for (const table of tables) table.draw(grid);
    },
  };
}

function buildForgetting(link) {
  const forget = button("Start this chart afresh", () => (asking.hidden = false));
  const answer = (label, confirmed) => button(label, () => {
    asking.hidden = true;
    link.root.focus({ preventScroll: true });
    if (confirmed) link.send("forget");
  });
  const asking = h(".bj-stack", { hidden: true },
    h("p", { role: "status" }, "Forget your answers under these rules? Your bank stays as it is."),
    h(".bj-row", {}, answer("Forget them", true), answer("Keep them", false)));
  let rules;
  return {
    node: h(".bj-stack", {}, h(".bj-row", {}, forget), asking),
    draw(chart) {
      if (rules !== (rules = chart.rules)) asking.hidden = true;
      forget.disabled = !chart.answers;
    },
  };
}

export function buildOwnChart(link) {
  const unasked = h("p.bj-note");
  const [card, grid, forgetting] = [buildCard(link), buildGrid(), buildForgetting(link)];
  const sheet = h("section.bj-sheet.bj-stack.bj-own-chart", { "aria-label": "Your own chart" },
    h("h2.bj-title", {}, "Your own chart"), unasked, grid.node, forgetting.node);
  function goToCard() {
    card.node.focus({ preventScroll: true });
    card.node.scrollIntoView();
  }
  const summary = h("button.bj-drill-summary", { type: "button", onclick: goToCard }, "Your shortest card");
  return {
    node: h("div", {}, card.node, sheet),
    summary,
    draw({ chart }) {
      setText(summary, chart.cost.text);
      summary.classList.toggle("bj-behind", chart.behind);
      setText(unasked, chart.unasked);
      card.draw(chart);
      grid.draw(chart.grid);
      forgetting.draw(chart);
    },
  };
}
