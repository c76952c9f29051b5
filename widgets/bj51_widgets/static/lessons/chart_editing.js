// The reader's own chart, in parts for a widget to arrange. It draws chart_editing.py.

import { keep, recall } from "../kept.js";
import { h } from "../kit.js";
import { buttonRow, paintPlay, squaresTable } from "../choices.js";

// `onpart` hears which part of the chart is on show.
export function buildEditing(link, { tabsLabel, caption, onpart }) {
  const square = (_, { row }, column) => h("button.bj-square", { type: "button", onclick: () => link.send("change", { row, column }) });
  const tables = link.state.parts.map((grid) => squaresTable(caption, grid, square));
  const tabs = buttonRow(tabsLabel, link.state.parts.map(({ label }) => label), showPart);
  const starts = buttonRow("Start your chart again from", link.state.starts, (option) => link.send("start_from", { option }));
  let kept;
  let part = 0;

  // Only a change is written, so a tab that lies idle never undoes another's work. A later seed means that
  // another tab has simulated since, and its runs stay.
  function keepChanges(now) {
    const stored = recall("chart");
    if (!kept && stored) link.send("restore", { kept: stored });
    if (kept && kept !== JSON.stringify(now)) keep("chart", stored?.seed > now.seed ? { ...stored, chart: now.chart } : now);
    kept = JSON.stringify(now);
  }

  function showPart(chosen) {
    part = chosen;
    tabs.press(part);
    tables.forEach((table, place) => (table.hidden = place !== part));
    onpart(part);
  }

  return {
    tabs: tabs.node,
    tables,
    starts: starts.node,
    draw(now) {
      keepChanges(now.kept);
      now.parts.forEach(({ ups, rows }, place) => {
        const squares = tables[place].querySelectorAll(".bj-square").values();
        for (const row of rows) {
          row.cells.forEach((cell, column) =>
            paintPlay(cell, squares.next().value).setAttribute("aria-label", `${row.label} against ${ups[column]}: ${cell.play}`));
        }
      });
      showPart(part);
    },
  };
}
