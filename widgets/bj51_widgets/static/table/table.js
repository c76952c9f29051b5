// The whole table: the game, which fits one screen, and beside or under it the coach and the drawers.

import { button, drawn, h, setText } from "../kit.js";
import { introduction } from "../visitor.js";
import { buildButtons } from "./buttons.js";
import { buildCoach } from "./coach.js";
import { DRAWERS } from "./drawers.js";
import { carryOver, openToPresses } from "./early_press.js";
import { buildFelt } from "./felt.js";
import { buildKeys } from "./keys.js";
import { buildMessage } from "./message.js";
import { buildSounds } from "./sounds.js";
import { buildStakes } from "./stakes.js";
import { buildTerms } from "./terms.js";

function localDate() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}

// Says hello now, whenever the visitor returns, and at midnight, when the daily table's rules change.
function keepInTouch(link, greeting) {
  const hello = () => link.send("hello", greeting ?? introduction());
  let timer;
  function awaitMidnight() {
    timer = setTimeout(() => {
      hello();
      awaitMidnight();
    }, new Date().setHours(24, 0, 1) - Date.now());
  }
  link.always = () => ({ today: localDate() });
  link.onReturn = hello;
  link.closed.addEventListener("abort", () => clearTimeout(timer));
  hello();
  awaitMidnight();
}

function buildHeading(link) {
  const caption = h("p.bj-caption");
  const reset = button("Reset", () => link.send("reset"));
  const node = h(".bj-heading", {}, caption, reset);
  return {
    node,
    draw(state) {
      node.hidden = !state.caption && !state.reset;
      reset.hidden = !state.reset;
      reset.disabled = Boolean(state.waiting);
      setText(caption, state.caption);
    },
  };
}

export const buildScores = () => drawn(h("dl.bj-scores"), (scores) => scores.map(({ label, value, note }) =>
  h("div", {}, h("dt", {}, label), h("dd", {}, h("b", {}, value), note && h("span", {}, ` ${note}`)))));

// A section is (link) => { node, draw(state) }. It may also have a `control`, which lies beside Deal.
// One that is `under` stays under the game when the others lie beside it.
// `greeting` replaces the fields of a hello, for a table that need not know its visitor.
export function buildTable(link, sections, greeting) {
  const message = buildMessage(link);
  const buttons = buildButtons(link, message.explain);
  const felt = buildFelt(buttons);
  const spoken = h("p.bj-unseen", { role: "status" });
  const [heading, scores, stakes] = [buildHeading(link), buildScores(), buildStakes(link)];
  const [terms, sounds] = [buildTerms(link, felt.node), buildSounds(link)];
  const keys = buildKeys(link, buttons, terms.open);
  const coach = buildCoach(link, () => sounds.play([["praise", 600]]));
  const below = sections.map((section) => section(link));
  const drawers = h(".bj-drawers", {}, below.map((part) => !part.under && part.node), terms.node, sounds.node);
  const under = h(".bj-under", {}, below.map((part) => part.under && part.node));
  const betting = h(".bj-betting", {}, stakes.node, below.map((part) => part.control), buttons.deal);
  const node = h(".bj-table", { role: "group", "aria-label": "Blackjack table", hidden: true },
    h(".bj-game", {}, heading.node, scores.node, felt.node, spoken,
      h(".bj-controls", {}, buttons.plays, buttons.tickets, betting), message.node, keys.node),
    h(".bj-side", {}, coach.node, drawers), under);
  link.carryOver = carryOver;
  keepInTouch(link, greeting);

  return {
    node,
    draw(given) {
      const state = link.loading ? openToPresses(given) : given;
      node.hidden = false;
      if (!state.felt) return; // the table could not be read, and the alert says why
      node.classList.toggle("bj-free-play", Boolean(state.stakes));
      const turnedAway = state.waiting && state.error;
      sounds.play(felt.draw(turnedAway ? { ...state.felt, prompt: null } : state.felt));
      setText(spoken, turnedAway ? "" : state.spoken);
      scores.draw(state.scores);
      for (const part of [heading, message, buttons, stakes, keys, coach, terms, sounds]) part.draw(state);
      drawers.hidden = under.hidden = Boolean(state.waiting);
      if (!state.waiting) below.forEach((part) => part.draw(state));
    },
  };
}

export const build = (link) => buildTable(link, DRAWERS);
