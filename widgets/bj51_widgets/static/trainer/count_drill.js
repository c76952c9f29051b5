// The counting drill. A run is "ready", then "dealing" on the page's own clock, then "asking" for the counts.

import { cardNode } from "../cards.js";
import { button, drawn, h } from "../kit.js";
import { buildScores } from "../table/table.js";
import { buildSlip } from "./slip.js";
import { buildStepper } from "./stepper.js";
import { buildTen } from "./ten.js";

const LEAD_IN_MS = 700; // for the eyes to go from the button to the cards

export function buildCountDrill(link, explain) {
  const [scores, slip] = [buildScores(), buildSlip()];
  const [running, trueCount] = [buildStepper(link, "Running count"), buildStepper(link, "True count")];
  const deal = button("Deal", start, ".bj-action.bj-primary");
  const check = button("Check", send, ".bj-action");
  const ten = buildTen(deal);
  const cards = h(".bj-count-cards");
  const tags = drawn(h("p.bj-count-tags"), (groups) => groups.map(([values, tag]) => h("span", {}, `${values}: `, h("b", {}, tag))));
  let count, phase, timer;

  // With a `verdict`, the last run's cards are laid out with their tags.
  function enter(next, verdict = null) {
    clearTimeout(timer);
    phase = next;
    cards.classList.toggle("bj-counted", Boolean(verdict));
    cards.setAttribute("aria-live", phase === "dealing" ? "assertive" : "off");
    cards.replaceChildren(...(verdict?.cards.map((card) => h("div", {}, cardNode(card), card.tag)) ?? [cardNode(null)]));
    slip.draw({ verdict, ...count.says[phase] });
    running.node.disabled = trueCount.node.disabled = phase !== "asking";
    for (const [node, wanted] of [[deal, "ready"], [check, "asking"]]) {
      node.classList.toggle("bj-off", phase !== wanted);
      node.setAttribute("aria-disabled", phase !== wanted);
    }
  }

  function start() {
    if (phase !== "ready" || ten.takesPress()) return;
    [running.input.value, trueCount.input.value] = [count.before, 0];
    enter("dealing");
    link.root.focus({ preventScroll: true }); // Deal has gone off
    timer = setTimeout(() => show(0), LEAD_IN_MS);
  }

  function show(place) {
    if (place === count.cards.length) return ask();
    // Each lies a little aside from the last, so that two alike are seen to be two.
    cards.replaceChildren(h(place % 2 ? ".bj-lean-right" : ".bj-lean-left", {}, cardNode(count.cards[place])));
    timer = setTimeout(() => show(place + 1), count.card_ms);
  }

  function ask() {
    enter("asking");
    running.invite();
  }

  function send() {
    if (phase !== "asking") return;
    const wrong = running.refusal() ?? trueCount.refusal();
    explain(wrong);
    if (wrong) return;
    link.root.focus({ preventScroll: true });
    link.send("check_count", { running: running.input.valueAsNumber, true: trueCount.input.valueAsNumber, version: count.version });
  }

  // Nobody is counting cards that are out of sight, so the run waits to be dealt again.
  const interrupt = () => phase === "dealing" && enter("ready");
  document.addEventListener("visibilitychange", interrupt, { signal: link.closed });
  link.closed.addEventListener("abort", () => clearTimeout(timer));

  return {
    node: h(".bj-drill-body", {}, scores.node, h(".bj-felt", {}, cards, tags.node, ten.pips), slip.node, ten.finish,
      h(".bj-steppers", {}, running.node, trueCount.node), h(".bj-drill-foot", {}, check, deal)),
    pressEnter() {
      if (phase !== "asking") start();
      else if (document.activeElement === running.input) trueCount.input.focus();
      else send();
    },
    pressKey: () => false,
    keys: () => ({ controls: { plays: [], answers: [] } }),
    draw(state) {
      const before = count;
      count = state.count;
      scores.draw(count.scores);
      tags.draw(count.tags);
      ten.draw(count);
      for (const stepper of [running, trueCount]) stepper.limit(count.largest);
      if (count.version !== before?.version) enter("ready", count.verdict);
      else if (count.card_ms !== before.card_ms && phase !== "ready") enter("ready"); // a tally is of one speed
      else if (state.chosen.drill !== "count") interrupt();
    },
  };
}
