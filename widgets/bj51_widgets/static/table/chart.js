// The best chart for the table's rules, on the screen and on paper.

import { button, drawn, h, shownWith, textSuits } from "../kit.js";
import { paintPlay, squaresTable } from "../choices.js";
import { buildPaper } from "../paper.js";
import { drawer } from "./drawers.js";
import { buildCountMenu, indexList } from "./index_list.js";

function card({ rules, ups, parts, looks, note }) {
  const square = (letters) => paintPlay({ ...looks.find((look) => look.letters === letters), marked: false });
  const table = ({ title, rows }) =>
    squaresTable(title, { ups, rows: rows.map(([label, plays]) => ({ label, cells: plays.split(" ") })) }, square);
  const key = h(".bj-chart-key", {},
    h("p", {}, "Your hand is on the left, and Riemann’s up card on top."),
    looks.map(({ letters, play }) => h("p", {}, square(letters), ` ${play}`)));
  return [
    h("p.bj-chart-rules", {}, textSuits(rules)),
    h(".bj-chart-parts", {}, parts.map(table), key),
    h("p.bj-note", {}, note),
  ];
}

export function chartDrawer(link) {
  const onPaper = (chart) => [...card(chart), chart.indices.listed && indexList(chart.indices.listed)];
  const paper = buildPaper(link, "the best chart", onPaper, { always: document.body.matches(".site-table") });
  const [onScreen, plays, counts] = [drawn(h(".bj-stack"), card), drawn(h("div"), indexList), buildCountMenu(link)];
  const node = drawer("The best chart", onScreen.node, counts.node, plays.node, button("Print the chart", paper.print));
  node.classList.add("bj-best-chart");
  node.open = true;
  return shownWith(node, (state) => state.chart, (chart) => {
    onScreen.draw(chart);
    plays.draw(chart.indices.listed);
    paper.draw(chart);
    counts.draw(chart.indices);
  });
}
