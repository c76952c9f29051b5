// The coach: a sheet of paper beside the felt, so that nobody takes it for Riemann.

import { h, redrawer, setText } from "../kit.js";

export function valueBars(bars) {
  const reach = Math.max(1, ...bars.map((bar) => Math.abs(bar.value)));
  return h("ul.bj-bars", {}, bars.map((bar) => {
    const width = (50 * Math.abs(bar.value)) / reach;
    const style = `width:${width}%;left:${bar.value < 0 ? 50 - width : 50}%`;
    return h(`li${bar.best ? ".bj-best" : ""}`, {}, h("span", {}, bar.action),
      h("span.bj-track", {}, h(`i${bar.value < 0 ? ".bj-loss" : ""}`, { style })), h("span", {}, bar.text));
  }));
}

function unseenColumns(unseen) {
  const most = Math.max(1, ...unseen.map(([, count]) => count));
  const label = `Unseen cards. ${unseen.map(([rank, count]) => `${rank}: ${count}`).join(", ")}`;
  return h(".bj-columns", { role: "img", "aria-label": label }, unseen.map(([rank, count]) =>
    h("span", {}, count, h("i", { style: `height:${(44 * count) / most}px` }), h("b", {}, rank))));
}

export function buildCoach(link) {
  const toggle = h("input.bj-switch", { type: "checkbox", role: "switch", onchange: () => link.send("coach", { on: toggle.checked }) });
  const headline = h("p.bj-title", { role: "status" });
  const body = h(".bj-stack");
  const sheet = h(".bj-sheet.bj-stack", {}, headline, body);
  const node = h(".bj-coach", {}, h("label.bj-field", {}, toggle, h("b", {}, "Coach"),
    h("span.bj-note", {}, "Exact odds. Not Riemann: he never advises.")), sheet);
  const draw = redrawer(body, (coach) => [
    coach.changed && h("p.bj-changed", {}, coach.changed),
    coach.extras?.map((line) => h(`p${line.worth ? ".bj-changed" : ""}`, {}, line.text)),
    coach.bars && h(".bj-advice", {},
      h(".bj-stack", {}, h("p.bj-note", {}, "Average result, for each jbit first staked"), valueBars(coach.bars)),
      h(".bj-stack", {}, h("p.bj-note", {}, "Cards not seen in this round"), unseenColumns(coach.unseen))),
    coach.review && h("ul.bj-review", {}, coach.review.map((item) =>
      h("li", { "data-best": item.best }, h("b", {}, item.situation), ` ${item.verdict}`))),
    coach.note && h("p.bj-note", {}, coach.note),
  ].flat());
  return {
    node,
    draw({ coach, waiting }) {
      toggle.disabled = Boolean(waiting);
      node.hidden = coach === undefined;
      sheet.hidden = !coach;
      if (!link.waiting) toggle.checked = Boolean(coach);
      setText(headline, coach?.headline);
      draw(coach);
    },
  };
}
