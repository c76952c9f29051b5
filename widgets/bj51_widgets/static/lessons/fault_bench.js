// Choose a fault, plant it and see it caught.

import { h, redrawer } from "../kit.js";
import { buildRunner } from "./checking.js";
import { buildTwoFelts } from "./two_felts.js";

export function build(link) {
  const choice = h("select", { onchange: () => link.send("choose", { fault: choice.value }) });
  const [edit, outcome] = [h(".bj-stack"), h(".bj-stack.bj-check-verdict", { role: "status" })];
  const drawEdit = redrawer(edit, (fault) => [
    h("p.bj-title", {}, fault.description),
    h(".bj-fault-edit", {},
      h("p.bj-note", {}, `The edit, in bj51/${fault.file}`),
      h("p", {}, h("span", {}, "was"), h("code", {}, fault.old)),
      h("p.bj-fault-new", {}, h("span", {}, "now"), h("code", {}, fault.new))),
  ]);
  const drawOutcome = redrawer(outcome, ({ headline, text, difference, where }) => [
    h("p", {}, h("b", {}, headline), ` ${text}`),
    difference && h("code", {}, h("b", {}, difference)),
    where && h("code.bj-note", {}, `at ${where}`),
  ]);
  const runner = buildRunner(link, "Plant it and check");
  const felts = buildTwoFelts();
  const exposure = h(".bj-stack", {}, h("p", {}, "One set deal shows it too:"), felts.node);
  return {
    node: h(".bj-box.bj-stack.bj-fault-bench", {},
      h("label.bj-field", {}, h("b", {}, "Fault"), choice), edit, runner.node, outcome, exposure),
    draw(state) {
      if (!choice.length) choice.append(...state.faults.map((name) => h("option", {}, name)));
      if (!link.waiting) choice.value = state.fault.name;
      choice.disabled = Boolean(state.progress);
      drawEdit(state.fault);
      runner.draw(state.progress);
      drawOutcome(state.outcome);
      exposure.hidden = !state.tables;
      felts.draw(state.tables);
    },
  };
}
