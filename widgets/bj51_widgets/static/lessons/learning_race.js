import { buttonRow, paintPlay, playKey, squaresTable } from "../choices.js";
import { drawn, h, setText, svg } from "../kit.js";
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

const learntSquare = (cell) => (cell ? paintPlay(cell) : h("span.bj-square.bj-unmet"));

export function build(link) {
  const learners = buttonRow("The learner is", link.state.learners, (option) => link.send("choose", { option }));
  const [plot, batches, meter] = [buildPlot(), buildBatches(link, "Let it play more hands"), buildMeter(link)];
  const finding = h("p.bj-finding", { role: "status" });
  const [itsTitle, yourTitle, key] = [h("p.bj-title"), h("p.bj-title"), h("p.bj-note")];
  const its = drawn(h("div"), (grid) => squaresTable("Riemann’s up card", grid, learntSquare));
  const editing = buildEditing(link, { tabsLabel: "Show these hands", caption: "Tap a cell to change it", onpart: showPart });

  function showPart(part) {
    const { learnt, parts } = link.state;
    its.draw(learnt[part]);
    setText(key, playKey([...learnt[part].rows, ...parts[part].rows]));
  }

  return {
    node: h(".bj-box.bj-stack.bj-race", {},
      h(".bj-stack.bj-figure", {}, learners.node, batches.node, link.alert, h(".bj-metered", {}, plot.node, meter.node), finding),
      editing.tabs,
      h(".bj-side-by-side", {}, h("div", {}, itsTitle, its.node), h("div", {}, yourTitle, editing.tables)),
      key, h("p.bj-note", {}, "An outlined play differs from the best chart’s. A blank is a hand that it has yet to meet."),
      editing.starts),
    draw(state) {
      learners.press(state.chosen);
      editing.draw(state);
      batches.draw(state.batches);
      meter.draw(state.progress);
      finding.ariaBusy = Boolean(state.progress); // a screen reader waits for the last
      setText(finding, state.finding);
      setText(itsTitle, state.grades.its ? `Its chart: ${state.grades.its}` : "Its chart");
      setText(yourTitle, `Your chart: ${state.grades.yours}`);
      plot.draw(`A line of the learner’s exact edge, hand by hand. ${state.finding}`, (area) => marks(area, state));
      if (state.due && !link.waiting) link.send("go_on");
    },
  };
}
