// The guided opening. Python has worked out every step, so a press only looks up the next one.

import { h, redrawer, setText } from "../kit.js";
import { buildButtons } from "../table/buttons.js";
import { buildFelt } from "../table/felt.js";
import { buildKeys } from "../table/keys.js";
import { buildDeck, buildDoors, buildGauge, wayOut } from "./scenes.js";

// A reload, or Back from a door, returns to the step. Lab's history is its own.
const onAPage = () => document.body.matches(".site-opening");

// *Starred* words are stressed.
const stressed = (says) => says.split("*").map((words, place) => (place % 2 ? h("strong", {}, words) : words));

function buildTrail() {
  const [pips, title] = [h(".bj-chapters", { role: "img" }), h("span.bj-chapter")];
  const skip = wayOut("a.bj-skip", "00-play", "Skip");
  skip.ariaLabel = "Skip to the table";
  return {
    node: h(".bj-trail", {}, pips, title, skip),
    draw(chapters, { chapter, doors }) {
      pips.replaceChildren(...chapters.slice(1).map((_, place) => h("i", { "data-from-here": Math.sign(place - chapter) })));
      pips.ariaLabel = `Part ${chapter + 1} of ${chapters.length}`;
      setText(title, chapters[chapter]);
      skip.hidden = Boolean(doors);
    },
  };
}

export function build(link) {
  const opening = link.state;
  let step;
  let version = 0;

  const why = h("p.bj-why", { role: "status" });
  const buttons = buildButtons({ root: link.root, send: (_, { action }) => go(step.leads[action]) }, (reason) => setText(why, reason));
  const [trail, felt, deck, gauge, doors] = [buildTrail(), buildFelt(), buildDeck(go), buildGauge(), buildDoors()];
  const [guide, spoken] = [h(".bj-guide"), h("p.bj-unseen")];
  const drawGuide = redrawer(guide, ([says, verdict]) => h("p", { "data-verdict": verdict }, stressed(says)));
  buildKeys(link, { ...buttons, pressDeal: () => buttons.pressKey("Enter") });

  function go(name) {
    show(name);
    dispatchEvent(new Event("bj-step")); // client/static-site.js waits for the first
  }

  function show(name) {
    step = opening.steps[name];
    if (onAPage()) history.replaceState({ step: name }, "");
    trail.draw(opening.chapters, step);
    drawGuide([step.says, step.verdict]);
    setText(spoken, step.spoken);
    setText(why, "");
    felt.node.hidden = !step.felt;
    felt.draw(step.felt);
    deck.draw(step);
    gauge.draw(step);
    doors.draw(step.doors);
    const keyed = buttons.plays.querySelector(":focus-visible");
    buttons.draw({ ...step, version: ++version });
    if (keyed && step.doors) doors.node.firstChild.focus();
  }

  return {
    node: h(".bj-table.bj-opening", { role: "group", "aria-label": "Guided opening" },
      h(".bj-game", {}, trail.node, h("div", { role: "status" }, guide, spoken),
        h(".bj-stage", {}, felt.node, deck.node, doors.node, gauge.node), h(".bj-controls", {}, buttons.plays), why)),
    draw: () => step || show(history.state?.step in opening.steps ? history.state.step : opening.chapters[0]),
  };
}
