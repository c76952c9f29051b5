import { h, redrawer, setText } from "../kit.js";
import { buildMeter } from "../meter.js";
import { buttonRow } from "../choices.js";
import { buildEditing } from "./chart_editing.js";

export function build(link) {
  const node = h(".bj-box.bj-side-by-side");
  const status = h("p", { role: "status" });
  const meter = buildMeter(link);
  const runs = h("tbody");
  const heads = ["Chart", "Rounds", "Simulated edge", "Exact edge"].map((title) => h("th", { scope: "col" }, title));
  const results = h("table.bj-grid.bj-runs", { "aria-live": "polite" },
    h("caption.bj-note", {}, "Newest first. Tap a name for its chart."), h("thead", {}, h("tr", {}, heads)), runs);
  const drawRuns = redrawer(runs, (found) => found.map(runRow));
  let editing, latest;

  function runRow({ name, changes, cells }) {
    const goBack = h("button", { type: "button", onclick: () => link.send("go_back", { name }) },
      h("b", {}, name), h("small", {}, changes));
    return h("tr", {}, h("th", { scope: "row" }, goBack), cells.map((text) => h("td", {}, text)));
  }

  function make(state) {
    editing = buildEditing(link, state, { tabsLabel: "Tap a cell to change its play", caption: "Riemann’s up card" });
    const simulate = buttonRow("Simulate this many rounds", state.rounds,
      (option) => latest.progress || link.send("simulate", { option }));
    node.append(h(".bj-stack", {}, editing.tabs, editing.tables, editing.key),
      h(".bj-stack", {}, status, editing.starts, simulate.node, meter.node, results));
  }

  return {
    node,
    draw(state) {
      latest = state;
      if (!editing) make(state);
      editing.draw(state);
      setText(status, state.status);
      meter.draw(state.progress);
      results.hidden = !state.runs.length;
      drawRuns(state.runs);
    },
  };
}
