// The reader's own chart, in parts for a widget to arrange. It draws chart_editing.py.

import { keep, recall } from "../kept.js";
import { h, setText } from "../kit.js";
import { buttonRow, moveByArrows, paintPlay, playKey, squaresRow, squaresTable } from "../choices.js";

// `state` is the first. `onpart` hears which part of the chart is on show.
export function buildEditing(link, state, { tabsLabel, caption, onpart = () => {} }) {
  const tables = state.parts.map(makeTable);
  const tabs = buttonRow(tabsLabel, state.parts.map(({ label }) => label), showPart);
  const key = h("p.bj-note");
  const starts = buttonRow("Start your chart again from", state.starts, (option) => link.send("start_from", { option }));
  let latest, kept;
  let part = 0;

  // Only a change is written, so a tab that lies idle never undoes another's work.
  function keepChanges(now) {
    if (!kept && recall("chart")) link.send("restore", { kept: recall("chart") });
    if (kept && kept !== JSON.stringify(now)) keep("chart", now);
    kept = JSON.stringify(now);
  }

  function makeTable({ ups, rows }) {
    const square = (row, column) =>
      h("button.bj-square", { type: "button", onclick: () => link.send("change", { row: row.row, column }) });
    const table = squaresTable(caption, ups,
      rows.map((row) => squaresRow(row.label, row.cells.map((_, column) => square(row, column)))));
    moveByArrows(table);
    return table;
  }

  function showPart(chosen) {
    part = chosen;
    tabs.press(part);
    tables.forEach((table, place) => (table.hidden = place !== part));
    setText(key, playKey(latest.parts[part].rows));
    onpart(part);
  }

  return {
    tabs: tabs.node,
    tables,
    key,
    starts: starts.node,
    draw(now) {
      latest = now;
      keepChanges(now.kept);
      now.parts.forEach(({ ups, rows }, place) => {
        const squares = tables[place].querySelectorAll(".bj-square").values();
        for (const row of rows) {
          row.cells.forEach((cell, column) =>
            paintPlay(squares.next().value, cell).setAttribute("aria-label", `${row.label} against ${ups[column]}: ${cell.play}`));
        }
      });
      showPart(part);
    },
  };
}
