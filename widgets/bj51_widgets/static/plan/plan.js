// The planner: four choices, and under them a hundred evenings of each player, worst first.

import { buttonRow } from "../choices.js";
import { drawn, h, redrawer, setTexts, shownWith, svg } from "../kit.js";
import { buildMeter } from "../meter.js";
import { buildPlot, roundNumbers, scale, sideAxis, words } from "../plots/plot.js";
import { identity } from "../visitor.js";

const TYPING_MS = 500;
const short = new Intl.NumberFormat("en", { notation: "compact", signDisplay: "exceptZero" });

function marks(area, { results, broke, low, high }) {
  const x = scale(0, results.length, area.left, area.right + 18);
  const y = scale(low, high, area.bottom + 16, area.top);
  const bar = (result, place) => svg("rect", {
    x: x(place), width: 0.8 * (x(1) - x(0)), y: y(Math.max(result, 0)), height: Math.abs(y(result) - y(0)),
    class: `bj-fill-${place < broke ? "broke" : result < 0 ? "bad" : "good"}`,
  });
  const tick = (amount) => short.format(amount).replace("-", "−");
  return [
    sideAxis({ ...area, right: x(results.length) }, y, roundNumbers(low, high, 7), tick, "Won or lost, in each of 100 evenings"),
    results.map(bar),
    broke > 0 && words(`${broke} ${broke === 1 ? "goes" : "go"} broke`, x(0), y(0) - 7, "start", "bj-callout"),
    words("Worst evening", x(0), area.bottom + 34, "start"),
    words("Best", x(results.length), area.bottom + 34, "end"),
  ];
}

function buildOutcome(player) {
  const [title, how, summary] = [h("h2.bj-title"), h("p.bj-note"), h("p")];
  const verdict = h("p.bj-finding");
  const figures = h("dl.bj-plan-figures", { "aria-live": "polite", "aria-atomic": "true" });
  const drawFigures = redrawer(figures, (pairs) => pairs.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))));
  const plot = buildPlot();
  const node = h("section.bj-box.bj-figure.bj-stack.bj-plan-outcome", { hidden: "" }, title, figures, plot.node, summary, verdict, how);
  return shownWith(node, (state) => state[player], (outcome, { ends }) => {
    setTexts({ title, how, summary, verdict }, outcome);
    drawFigures(outcome.figures);
    plot.draw(`A bar for each of 100 evenings, worst first. ${outcome.broke} go broke.`, (area) => marks(area, { ...outcome, ...ends }));
  });
}

export function build(link) {
  const { games, hours_offered: offered } = link.state;
  let hours, typing;
  const chooseGame = () => link.send("game", { game: game.value, ...(game.value === "classic" && identity()) });
  function plan() {
    clearTimeout(typing);
    typing = null;
    link.send("plan", { bet: bet.value, bankroll: bankroll.value, hours });
  }
  function planSoon() {
    clearTimeout(typing);
    typing = setTimeout(plan, TYPING_MS);
  }
  function chooseHours(place) {
    hours = offered[place];
    hoursRow.press(place);
    plan();
  }
  const amount = () => h("input", { type: "number", inputmode: "decimal", min: 0, step: "any", oninput: planSoon, onchange: plan });
  const field = (label, control) => h("label.bj-choice", {}, h("span.bj-note", {}, label), control);

  const game = h("select", { onchange: chooseGame }, games.map(([value, title]) => h("option", { value }, title)));
  const [bet, bankroll, hoursRow] = [amount(), amount(), buttonRow("Hours", offered.map(String), chooseHours)];
  const form = h(".bj-box.bj-figure.bj-plan-form", {}, field("Rules", game), field("Minimum bet", bet), field("Bankroll", bankroll), hoursRow.node);
  const [flat, counter, meter] = [buildOutcome("flat"), buildOutcome("counter"), buildMeter(link, { stop: false })];
  const assumed = drawn(h("ul.bj-note.bj-plan-assumed"), (lines) => lines.map((line) => h("li", {}, line)));
  const outcomes = h(".bj-side-by-side", {}, flat.node, counter.node);
  link.onReturn = () => game.value === "classic" && chooseGame(); // its rules may have changed in another tab

  return {
    node: h(".bj-stack.bj-plan", {}, h("div", {}, form, link.alert), outcomes, meter.node, assumed.node),
    draw(state) {
      if (!(link.waiting || typing || state.error)) {
        for (const [name, input] of Object.entries({ bet, bankroll })) {
          if (input.valueAsNumber !== state[name]) input.value = state[name];
        }
        game.value = state.game;
        hours = state.hours;
        hoursRow.press(offered.indexOf(hours));
      }
      outcomes.hidden = Boolean(state.error); // they would be of other choices than those shown
      const all = [0, ...(state.flat?.results ?? []), ...(state.counter?.results ?? [])];
      const ends = { low: Math.min(...all), high: Math.max(...all) }; // one scale, so that the pictures compare
      for (const outcome of [flat, counter]) outcome.draw({ ...state, ends });
      meter.draw(state.working && !state.error && { text: "Simulating these rules…" });
      assumed.draw(state.assumptions && [`${state.rules}.`, ...state.assumptions]);
    },
  };
}
