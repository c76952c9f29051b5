import { cardNode } from "../../cards.js";
import { drawn, h, setText, svg } from "../../kit.js";
import { bottomAxis, buildPlot, plain, polyline, roundNumbers, scale, sideAxis, words } from "../../plots/plot.js";
import { buildBatches } from "./batches.js";

const FEWEST_SHOWN = 20; // the axis grows with the cards, so that the first few steps are large

function marks(area, { line, earlier, tens, belief, most }) {
  const turned = line.length - 1;
  const reach = Math.min(most, Math.max(FEWEST_SHOWN, 1.4 * turned));
  const x = scale(0, reach, area.left, area.right);
  const y = scale(0, 1, area.bottom, area.top);
  const trace = (beliefs, className) => polyline(beliefs.slice(0, reach + 1).map((chance, cards) => [x(cards), y(chance)]), className);
  const dot = (cards, r, className) => svg("circle", { cx: x(cards), cy: y(line[cards]), r, class: className });
  return [
    sideAxis(area, y, [0, 0.25, 0.5, 0.75, 1], (chance) => `${100 * chance}%`, "Chance that the shoe is short"),
    bottomAxis(area, x, roundNumbers(0, reach, 6), plain, "Cards turned over (a dot is a ten)"),
    trace(earlier, "bj-earlier"),
    trace(line, "bj-trace"),
    dot(turned, 4.5, "bj-head"),
    tens.map((cards) => dot(cards, reach > 100 ? 2 : 3.5, "bj-ten-seen")),
    words(belief, Math.min(x(turned) + 8, area.right - 44), y(line[turned]) + (line[turned] > 0.5 ? 22 : -12), "start", "bj-callout bj-head"),
  ];
}

export function build(link) {
  const cards = drawn(h(".bj-turned-cards"), (turned) => [...turned, null].map(cardNode));
  const plot = buildPlot();
  const batches = buildBatches(link, "Turn over cards");
  const finding = h("p.bj-finding", { role: "status" });
  return {
    node: h(".bj-box.bj-stack.bj-figure.bj-suspect-shoe", {}, cards.node, batches.node, plot.node, link.alert, finding),
    draw(state) {
      cards.draw(state.cards);
      batches.draw(state.batches);
      setText(finding, state.finding);
      plot.draw(`A line of the chance that the shoe is short, card by card. ${state.finding}`, (area) => marks(area, state));
    },
  };
}
