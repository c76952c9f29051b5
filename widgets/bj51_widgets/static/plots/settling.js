// A running average that settles on its exact value, in three parts for a figure to arrange. It draws settling.py.

import { drawn, h, setText, svg } from "../kit.js";
import { mover } from "./motion.js";
import { bottomAxis, buildPlot, plain, polyline, roundNumbers, rule, scale, sideAxis, signed, words } from "./plot.js";

const [LABEL_WIDTH, ABOVE, BELOW] = [48, -10, 20]; // px

function tallyNodes(tally) {
  const part = ({ kind, count }) => h(`span.bj-fill-${kind}`, { style: `flex-grow:${count}` });
  const key = ({ kind, label, count }) => h("li", {}, h("b", {}, h(`span.bj-swatch.bj-fill-${kind}`), plain(count)), ` ${label}`);
  return [h(".bj-shares", {}, tally.map(part)), h("ul.bj-results-so-far", {}, tally.map(key))];
}

function marks(area, state, dealsShown) {
  const { reach, exact, most } = state;
  const along = scale(0, Math.log10(most), area.left + 6, area.right);
  const x = (deals) => along(Math.log10(deals));
  const y = scale(-reach, reach, area.bottom - 6, area.top);
  const trace = (line, className) => polyline(line.map(([deals, average]) => [x(deals), y(average)]), className);
  const line = state.line.filter(([deals]) => deals <= dealsShown);
  const tens = Array.from({ length: Math.log10(most) + 1 }, (_, power) => 10 ** power);
  // The two labels end up on opposite sides of the dashed line.
  const [headOffset, exactOffset] = exact.value < 0 ? [BELOW, ABOVE] : [ABOVE, BELOW];

  function head([deals, average, text]) {
    const labelX = Math.min(x(deals) + 8, area.right - LABEL_WIDTH);
    const labelY = Math.min(Math.max(y(average) + headOffset, area.top + 14), area.bottom - 10);
    return [
      svg("circle", { cx: x(deals), cy: y(average), r: 4.5, class: "bj-head" }),
      words(text, labelX, labelY, "start", "bj-callout bj-head"),
    ];
  }

  return [
    sideAxis(area, y, roundNumbers(-reach, reach, 5), signed, "Average so far, jbits"),
    bottomAxis(area, x, tens, plain, "Deals (each step is ten times as many)"),
    state.earlier.map((earlier) => trace(earlier, "bj-earlier")),
    rule(area.left, y(exact.value), area.right, y(exact.value), "bj-theory"),
    trace(line, "bj-trace"),
    words(exact.text, area.right, y(exact.value) + exactOffset, "end", "bj-callout"),
    line.length > 0 && head(line.at(-1)),
  ];
}

export function buildSettling() {
  const finding = h("p.bj-finding", { role: "status" });
  const [tally, plot, move] = [drawn(h("div"), tallyNodes), buildPlot(), mover()];
  let run;
  let dealsShown = 0;

  function extendLine(state, from) {
    const [start, to] = [Math.max(from, 1), state.deals];
    move(to > start ? 400 + 700 * Math.log10(to / start) : 0, (share) => {
      dealsShown = share < 1 ? Math.round(start * (to / start) ** share) : to;
      plot.draw(`A line of the average result, deal by deal. ${state.finding}`, (area) => marks(area, state, dealsShown));
    });
  }

  return {
    tally: tally.node,
    plot: plot.node,
    finding,
    draw(state) {
      setText(finding, state.finding);
      tally.draw(state.tally);
      extendLine(state, run === state.run ? dealsShown : 0);
      run = state.run;
    },
  };
}
