// The coach: a sheet of paper beside the felt, so that nobody takes it for Riemann.

import { buildSwitch, button, drawn, h, randomId, redrawer, setText, setTexts, shownWith } from "../kit.js";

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

const captioned = (caption, figure) => h(".bj-stack", {}, h("p.bj-note", {}, caption), figure);
const exactValues = (bars) => captioned("Average result, for each jbit first staked", valueBars(bars));

// Each mark opens to show its exact values.
export function markList(marks) {
  return h("ul.bj-review", {}, marks.map(({ situation, verdict, best, bars }) =>
    h("li", { "data-best": best },
      h("details.bj-more", {}, h("summary", {}, h("span", {}, h("b", {}, situation), ` ${verdict}`)), exactValues(bars)))));
}

// A switch that sets the coach's field `name`.
const coachSwitch = (link, name) => buildSwitch(link, (on) => link.send("coach", { [name]: on })).node;

function buildManner(link) {
  const group = randomId();
  const radio = (waits) => h("input", { type: "radio", name: group, onchange: () => link.send("coach", { waits }) });
  const [before, after, recall] = [radio(false), radio(true), coachSwitch(link, "recall")];
  return {
    node: h(".bj-manner", {},
      h(".bj-when", { role: "radiogroup", "aria-label": "When it speaks" },
        h("label.bj-option", {}, before, "Before I choose"), h("label.bj-option", {}, after, "Only after")),
      h("label.bj-field", {}, recall, "Remember the shoe")),
    draw({ coach_manner: manner, waiting, felt }) {
      for (const input of [before, after, recall]) input.disabled = Boolean(waiting);
      recall.disabled ||= Boolean(felt.unseen); // the felt lists the shoe
      if (!manner || link.waiting) return;
      (manner.waits ? after : before).checked = true;
      recall.checked = manner.recall;
    },
  };
}

// Made once, so that it stays open from one hand to the next.
function buildExact() {
  const figures = drawn(h(".bj-advice"), ({ bars, unseen }) => [exactValues(bars), captioned("Cards not seen", unseenColumns(unseen))]);
  const node = h("details.bj-more", {}, h("summary", {}, "Exact values"), figures.node);
  return shownWith(node, (coach) => coach?.bars && coach, figures.draw);
}

function buildTally(link, headline) {
  const [score, cost, exact] = [h("b"), h("span"), h("p.bj-note")];
  function clear() {
    headline.focus({ preventScroll: true }); // the button is about to go
    link.send("clear_tally");
  }
  const node = h("details.bj-more.bj-tally", {}, h("summary", {}, h("span", {}, score, " ", cost)),
    h(".bj-stack", {}, exact, button("Clear the tally", clear)));
  return shownWith(node, (state) => state.tally, (tally) => setTexts({ score, cost, exact }, tally));
}

export function buildCoach(link, onPraise) {
  const toggle = coachSwitch(link, "on");
  const headline = h("p.bj-title", { role: "status", tabindex: "-1" });
  const [manner, exact, tally] = [buildManner(link), buildExact(), buildTally(link, headline)];
  const heard = h("p.bj-unseen", { "aria-live": "polite" }); // a coach that waits has one headline through a round
  const body = h(".bj-stack");
  const note = h("p.bj-note");
  const praise = h("p.bj-praise");
  const sheet = h(".bj-sheet.bj-stack", {}, headline, praise, heard, body, exact.node, note, tally.node);
  const node = h(".bj-coach", {}, h("label.bj-field", {}, toggle, h("b", {}, "Coach"),
    h("span.bj-note", {}, "Exact odds. Not Riemann: he never advises.")), manner.node, sheet);
  const drawBody = redrawer(body, ({ costs, remarks, review }) => [
    costs && h("ul.bj-costs", {}, costs.map(([action, cost]) => h("li", {}, h("b", {}, action), ` ${cost}`))),
    remarks?.map(({ text, notable }) => h(`p${notable ? ".bj-changed" : ""}`, {}, text)),
    review?.length > 0 && markList(review),
  ].flat());
  return {
    node,
    draw(state) {
      const { coach } = state;
      toggle.disabled = Boolean(state.waiting) && !link.loading;
      node.hidden = coach === undefined;
      sheet.hidden = !coach;
      if (!link.waiting) toggle.checked = Boolean(coach);
      manner.draw(state);
      setText(heard, coach && state.coach_manner.waits && coach.summary !== coach.headline ? coach.summary : "");
      if (coach?.praise && !praise.textContent) onPraise();
      setTexts({ headline, praise, note }, coach);
      drawBody(coach);
      exact.draw(coach);
      tally.draw(state);
    },
  };
}
