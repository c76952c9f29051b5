// A plot in plain SVG, drawn at its true size so that its words are as large on a phone as on a laptop.

import { h, svg } from "../kit.js";
import { between } from "./motion.js";

const MARGIN = { left: 38, right: 22, top: 26, bottom: 40 };

// draw(words, paint) takes what a screen reader says of it, and paint(area), which gives the marks for an area with
// a left, right, top and bottom. That is called again at each new size.
export function buildPlot() {
  const picture = svg("svg", { "aria-hidden": "true" });
  const node = h(".bj-plot", { role: "img" }, picture);
  let paint = () => [];
  function repaint() {
    if (!node.clientWidth) return;
    const area = { ...MARGIN, right: node.clientWidth - MARGIN.right, bottom: node.clientHeight - MARGIN.bottom };
    picture.replaceChildren(...paint(area).flat().filter(Boolean));
  }
  new ResizeObserver(repaint).observe(node);
  function draw(words, next) {
    node.setAttribute("aria-label", words);
    paint = next;
    repaint();
  }
  return { node, draw };
}

export function scale(low, high, from, to) {
  return (value) => between(from, to, (value - low) / (high - low));
}

// At most `most` round numbers from low to high.
export function roundNumbers(low, high, most) {
  const least = (high - low) / (most - 1);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = [1, 2, 5, 10].map((digit) => digit * power).find((size) => size >= least);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, place) => (first + place) * step);
}

export const plain = (number) => Math.abs(number).toLocaleString("en");
export const signed = (number) => ["−", "", "+"][Math.sign(number) + 1] + plain(number);

export function words(text, x, y, anchor, className = "") {
  return svg("text", { x, y, "text-anchor": anchor, class: className }, text);
}

export function rule(x1, y1, x2, y2, className = "bj-gridline") {
  return svg("line", { x1, y1, x2, y2, class: className });
}

export function polyline(points, className) {
  return svg("polyline", { points: points.join(" "), class: className });
}

export function bottomAxis(area, x, ticks, format, title) {
  return [
    ...ticks.flatMap((tick) => [
      rule(x(tick), area.bottom, x(tick), area.bottom + 4),
      words(format(tick), x(tick), area.bottom + 17, "middle"),
    ]),
    words(title, between(area.left, area.right, 0.5), area.bottom + 35, "middle"),
  ];
}

export function sideAxis(area, y, ticks, format, title) {
  return [
    ...ticks.flatMap((tick) => [
      rule(area.left, y(tick), area.right, y(tick)),
      words(format(tick), area.left - 7, y(tick) + 4, "end"),
    ]),
    words(title, 0, 11, "start"),
  ];
}
