// The figures behind the class's charts.

import { gridNode, h, redrawer, shownWith } from "../kit.js";

const tableNode = (head, rows) => gridNode(head, rows, { classes: ".bj-class-figures" });

export function build() {
  const node = h(".bj-box.bj-stack.bj-class-tables");
  const draw = redrawer(node, ({ averages, students }) => [
    h("h3.bj-title", {}, "The average student"),
    tableNode(["Step", "Jbits"], averages.rows),
    ...averages.notes.map((note) => h("p.bj-note", {}, note)),
    h("h3.bj-title", {}, "Each student"),
    h("p.bj-note", {}, "The score is the jbits given up: zero is perfect. Only the first play of each deal counts."),
    tableNode(["Student", "Given up", "Predicted", "Actual"], students.map(({ name, note, cells }) =>
      [[h("bdi", {}, name), note && h("p.bj-note", {}, note)], ...cells])),
  ]);
  return shownWith(node, (state) => state.results, draw);
}
