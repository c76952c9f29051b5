import { buttonRow, paintPlay, playKey, squaresRow, squaresTable } from "../choices.js";
import { h, redrawer, setText, svg } from "../kit.js";
import { buildMeter } from "../meter.js";
import { bottomAxis, buildPlot, plain, polyline, rule, scale, sideAxis, signed, words } from "../plots/plot.js";
import { buildEditing } from "./chart_editing.js";
import { buildBatches } from "./moving/batches.js";

const FEWEST = 100; // hands
const [LOWEST, HIGHEST] = [-0.4, 0.008];
const [ABOVE, BELOW] = [-6, 15]; // px

function marks(area, { line, earlier, levels: [yours, riemanns, best], most }) {
  const along = scale(Math.log10(FEWEST), Math.log10(most), area.left + 6, area.right);
  const x = (hands) => along(Math.log10(hands));
  // By square roots, since the race is decided in the last few points.
  const down = scale(0, Math.sqrt(HIGHEST - LOWEST), area.top, area.bottom);
  const y = (edge) => down(Math.sqrt(HIGHEST - Math.min(Math.max(edge, LOWEST), HIGHEST)));
  const trace = (points, className) => polyline(points.map(([hands, edge]) => [x(hands), y(edge)]), className);
  const level = ({ edge }, className) => rule(area.left, y(edge), area.right, y(edge), className);
  const head = line.at(-1);
  return [
    sideAxis(area, y, [-0.02, -0.1, -0.2, -0.4], (edge) => `${signed(100 * edge)}%`, "Exact edge (stretched at the top)"),
    bottomAxis(area, x, [FEWEST, 1000, 10_000, 100_000], plain, "Hands played"),
    earlier.map((points) => trace(points, "bj-earlier")),
    level(best, "bj-divide"),
    level(riemanns, "bj-theory"),
    level(yours, "bj-your-level"),
    words(best.text, area.right, y(best.edge) + ABOVE, "end"),
    words(riemanns.text, area.right, y(riemanns.edge) + BELOW, "end"),
    words(yours.text, area.left + 4, y(yours.edge) + ABOVE, "start", "bj-callout bj-fill-bad"),
    trace(line, "bj-trace"),
    head && svg("circle", { cx: x(head[0]), cy: y(head[1]), r: 4.5, class: "bj-head" }),
  ];
}

function learntTable({ ups, rows }) {
  const square = (cell) => (cell ? paintPlay(h("span.bj-square"), cell) : h("span.bj-square.bj-unmet"));
  return squaresTable("Riemann’s up card", ups, rows.map((row) => squaresRow(row.label, row.cells.map(square))));
}

export function build(link) {
  const node = h(".bj-box.bj-stack.bj-race");
  const plot = buildPlot((area) => marks(area, latest));
  const batches = buildBatches(link, "Let it play more hands");
  const meter = buildMeter(link);
  const finding = h("p.bj-finding", { role: "status" });
  const [itsTitle, yourTitle, its, key] = [h("p.bj-title"), h("p.bj-title"), h("div"), h("p.bj-note")];
  const drawIts = redrawer(its, learntTable);
  let learners, editing, latest;

  function showPart(part) {
    drawIts(latest.learnt[part]);
    setText(key, playKey([...latest.learnt[part].rows, ...latest.parts[part].rows]));
  }

  function make(state) {
    learners = buttonRow("The learner is", state.learners, (option) => link.send("choose", { option }));
    editing = buildEditing(link, state, { tabsLabel: "Show these hands", caption: "Tap a cell to change it", onpart: showPart });
    node.append(
      h(".bj-stack.bj-figure", {}, learners.node, batches.node, link.alert, h(".bj-metered", {}, plot.node, meter.node), finding),
      editing.tabs,
      h(".bj-side-by-side", {}, h("div", {}, itsTitle, its), h("div", {}, yourTitle, editing.tables)),
      key, h("p.bj-note", {}, "An outlined play differs from the best chart’s. A blank is a hand that it has yet to meet."),
      editing.starts);
  }

  return {
    node,
    draw(state) {
      latest = state;
      if (!editing) make(state);
      learners.press(state.chosen);
      editing.draw(state);
      batches.draw(state.batches);
      meter.draw(state.progress);
      finding.ariaBusy = Boolean(state.progress); // a screen reader waits for the last
      setText(finding, state.finding);
      setText(itsTitle, state.grades.its ? `Its chart: ${state.grades.its}` : "Its chart");
      setText(yourTitle, `Your chart: ${state.grades.yours}`);
      plot.describe(`A line of the learner’s exact edge, hand by hand. ${state.finding}`);
      plot.repaint();
      if (state.due && !link.waiting) link.send("go_on");
    },
  };
}
