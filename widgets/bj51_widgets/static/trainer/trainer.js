// The Practice page: a drill, which fits one screen, and beside or under it the visitor's own chart.

import { buildMenu, button, h, setText } from "../kit.js";
import { backupDrawer } from "../table/backup.js";
import { buildKeys } from "../table/keys.js";
import { dropTakenRules } from "../table/rules_link.js";
import { introduction } from "../visitor.js";
import { buildCountDrill } from "./count_drill.js";
import { buildHandDrill } from "./hand_drill.js";
import { buildOwnChart } from "./own_chart.js";
import { buildShoeDrill } from "./shoe_drill.js";

// A control keeps the keys that it has a use for, so after a choice by pointer the drill takes them back.
function choose(link, name, value, byPointer) {
  if (byPointer) link.root.focus({ preventScroll: true });
  link.send("choose", { name, value });
}

function choiceButtons(link, name, label) {
  const make = ([value, text]) => button(text, (event) => choose(link, name, value, event.detail > 0));
  const node = h(".bj-segments", { role: "group", "aria-label": label }, link.state.options[name].map(make));
  return {
    node,
    draw({ options, chosen, waiting }) {
      options[name].forEach(([value], place) => {
        node.children[place].setAttribute("aria-pressed", value === chosen[name]);
        node.children[place].disabled = Boolean(waiting) && !link.loading;
      });
    },
  };
}

function rulesMenu(link) {
  let byPointer = false;
  const { node, draw } = buildMenu(link, (value) => choose(link, "rules", value, byPointer), {
    "aria-label": "Rules", onpointerdown: () => (byPointer = true), onkeydown: () => (byPointer = false),
  });
  return {
    node,
    draw({ options, chosen, waiting }) {
      draw(options.rules, chosen.rules);
      node.disabled = Boolean(waiting) && !link.loading;
    },
  };
}

export function build(link) {
  const [drill, rules] = [choiceButtons(link, "drill", "Drill"), rulesMenu(link)];
  const focus = choiceButtons(link, "focus", "Hands to practise");
  const speed = choiceButtons(link, "card_ms", "Time for each card");
  const [why, hint] = [h("p.bj-why", { role: "status" }), h("p.bj-hint")];
  let warning = null;
  const explain = (reason) => setText(why, reason || warning);
  const chart = buildOwnChart(link);
  const drills = {
    hands: buildHandDrill(link, explain, chart.summary), count: buildCountDrill(link, explain), shoe: buildShoeDrill(link, explain) };
  let active = drills.hands;
  const keys = buildKeys(link, {
    pressDeal: () => active.pressEnter(),
    pressKey: (letter) => active.pressKey(letter),
  });
  const backup = backupDrawer(link);
  const side = h(".bj-side", {}, drills.shoe.record, chart.node, backup.node);
  const node = h(".bj-table.bj-trainer", { role: "group", "aria-label": "Practice" },
    h(".bj-drill", {}, h(".bj-drill-choices", {}, drill.node, rules.node, focus.node, speed.node),
      drills.hands.node, drills.count.node, drills.shoe.node, h(".bj-message", {}, link.alert, why, hint), keys.node),
    side);
  let standing;

  link.onReturn = () => link.send("hello", introduction());
  link.onReturn();

  return {
    node,
    draw(state) {
      if (!state.chosen) return; // the record could not be read, and the alert says why
      dropTakenRules(state);
      const counting = state.chosen.drill === "count";
      const shown = state[state.chosen.drill];
      active = drills[state.chosen.drill];
      drills.hands.node.hidden = focus.node.hidden = active !== drills.hands;
      drills.shoe.node.hidden = drills.shoe.record.hidden = !state.shoe;
      drills.count.node.hidden = speed.node.hidden = !counting;
      side.hidden = Boolean(state.waiting);
      warning = state.notice ?? state.saving_warning;
      if (standing !== (standing = `${state.chosen.drill} ${shown.version} ${warning}`)) explain(null);
      for (const part of [drill, rules, focus, speed, drills.hands]) part.draw(state);
      if (state.shoe) drills.shoe.draw(state);
      setText(hint, shown.hint);
      keys.draw(active.keys?.(shown) ?? shown);
      if (!state.waiting) for (const part of [drills.count, chart, backup]) part.draw(state);
    },
  };
}
