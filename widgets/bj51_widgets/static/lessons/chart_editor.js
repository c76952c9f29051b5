import { drawn, gridNode, h, setText } from "../kit.js";
import { buildMeter } from "../meter.js";
import { buttonRow, playKey } from "../choices.js";
import { buildEditing } from "./chart_editing.js";

const HEAD = ["Chart", "Rounds", "Simulated edge", "Exact edge"];

export function build(link) {
  const [status, key, meter] = [h("p", { role: "status" }), h("p.bj-note"), buildMeter(link)];
  const onpart = (part) => setText(key, playKey(link.state.parts[part].rows));
  const editing = buildEditing(link, { tabsLabel: "Tap a cell to change its play", caption: "Riemann’s up card", onpart });
  const simulate = buttonRow("Simulate this many rounds", link.state.rounds,
    (option) => link.state.progress || link.send("simulate", { option }));
  const runRow = ({ name, changes, cells }) =>
    [h("button", { type: "button", onclick: () => link.send("go_back", { name }) }, h("b", {}, name), h("small", {}, changes)), ...cells];
  const results = drawn(h("div", { "aria-live": "polite" }), (runs) =>
    gridNode(HEAD, runs.map(runRow), { classes: ".bj-runs", caption: "Newest first. Tap a name for its chart." }));

  return {
    node: h(".bj-box.bj-side-by-side", {}, h(".bj-stack", {}, editing.tabs, editing.tables, key),
      h(".bj-stack", {}, status, editing.starts, simulate.node, meter.node, results.node)),
    draw(state) {
      editing.draw(state);
      setText(status, state.status);
      meter.draw(state.progress);
      results.node.hidden = !state.runs.length;
      results.draw(state.runs);
    },
  };
}
