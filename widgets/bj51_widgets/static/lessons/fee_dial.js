// What a look is worth at every first decision, best first, with the fee as a line across it.

import { bottomAxis, buildPlot, polyline, rule, scale, sideAxis, words } from "../plots/plot.js";
import { h, setText, svg } from "../kit.js";

function paint(area, { fees, named }, chosen) {
  const x = scale(0, 1, area.left, area.right);
  const y = scale(0, fees.at(-1).fee, area.bottom, area.top);
  const curve = [[x(1), y(0)], ...fees.map(({ share, fee }) => [x(share), y(fee)])];
  const level = y(fees[chosen].fee);
  const region = (points, kind) => svg("polygon", { points: points.join(" "), class: kind });
  return [
    sideAxis(area, y, [0, 0.2, 0.4, 0.6], (worth) => worth.toFixed(1), "What a look is worth, in stakes"),
    bottomAxis(area, x, [0, 0.25, 0.5, 0.75, 1], (share) => `${100 * share}%`, "All first decisions, best look first"),
    region([...curve.slice(chosen + 1), [x(0), level]], "bj-fill-good"),
    region([...curve.slice(0, chosen + 2), [x(1), level]], "bj-fill-bad"),
    polyline(curve, "bj-worth-curve"),
    rule(area.left, level, area.right, level, "bj-theory"),
    named.flatMap(({ label, share, worth }) => [
      svg("circle", { cx: x(share), cy: y(worth), r: 4 }),
      words(label, x(share) + 7, y(worth) - 5, "start", "bj-callout"),
    ]),
  ];
}

function buildReading(kind, label) {
  const value = h("b");
  return { value, node: h("p", {}, value, h("span", {}, h(`i.bj-swatch.${kind}`), label)) };
}

export function build(link) {
  const { fees, start, without } = link.state;
  const slider = h("input", { type: "range", min: 0, max: fees.length - 1, value: start, oninput: draw });
  const fee = h("b");
  const plot = buildPlot();
  const choosing = buildReading("bj-fill-good", "if you buy only the looks that beat the fee");
  const always = buildReading("bj-fill-bad", "if you buy the others too");

  function draw() {
    const now = fees[slider.valueAsNumber];
    setText(fee, now.label);
    setText(choosing.value, `Edge ${now.choosing}`);
    setText(always.value, `Edge ${now.always}`);
    slider.setAttribute("aria-valuetext", now.words);
    plot.draw(now.words, (area) => paint(area, link.state, slider.valueAsNumber));
  }

  return {
    node: h(".bj-box.bj-stack.bj-figure.bj-fee-dial", {},
      plot.node, h("label.bj-field", {}, h("span", {}, "Fee ", fee), slider),
      h(".bj-readings", {}, choosing.node, always.node), h("p.bj-note", {}, without)),
    draw,
  };
}
