// The whole table: scores, felt, controls, coach and drawers.

import { button, h, redrawer, setText } from "../kit.js";
import { identity } from "../visitor.js";
import { buildCoach } from "./coach.js";
import { buildActions, buildStakes } from "./controls.js";
import { DRAWERS } from "./drawers.js";
import { buildFelt } from "./felt.js";

function localDate() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}

export function buildTable(link, sections) {
  link.always = () => ({ today: localDate() });
  const scores = h("dl.bj-scores");
  const drawScores = redrawer(scores, (items) => items.map(({ label, value, note }) =>
    h("div", {}, h("dt", {}, label), h("dd", {}, h("b", {}, value), note && h("span", {}, note)))));
  const felt = buildFelt();
  const spoken = h("p.bj-unseen", { role: "status" });
  const caption = h("p.bj-caption");
  const reset = button("Reset", () => link.send("reset"));
  const heading = h(".bj-heading", {}, caption, reset);
  const [actions, stakes] = [buildActions(link), buildStakes(link)];
  const below = [buildCoach(link), ...sections.map((section) => section(link))];
  const waiting = h("p.bj-waiting", {}, "Taking your seat…");
  const above = h(".bj-play", { hidden: true }, heading, scores, felt.node, spoken, actions.node);
  const under = h(".bj-play", { hidden: true }, stakes.node, below.map((part) => part.node));
  link.send("hello", { ...identity(), query: location.search.slice(0, 2000) });

  return {
    node: h(".bj-table", { role: "group", "aria-label": "Blackjack table" }, waiting, above, link.alert, under),
    draw(state) {
      above.hidden = under.hidden = !state.felt;
      waiting.hidden = Boolean(state.felt || state.error);
      if (!state.felt) return;
      heading.hidden = !state.caption && !state.reset;
      reset.hidden = !state.reset;
      setText(caption, state.caption);
      drawScores(state.scores);
      felt.draw(state.felt);
      setText(spoken, state.spoken);
      for (const part of [actions, stakes, ...below]) part.draw(state);
    },
  };
}

export const build = (link) => buildTable(link, DRAWERS);
