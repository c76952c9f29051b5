// Choose a fault, plant it and see it caught.

import { buildMenu, drawn, h } from "../kit.js";
import { buildRunner } from "./checking.js";
import { codeLine } from "./source.js";
import { buildTwoFelts } from "./two_felts.js";

export function build(link) {
  const choice = buildMenu(link, (fault) => link.send("choose", { fault }));
  const override = drawn(h(".bj-stack"), (fault) => [
    h("p.bj-title", {}, fault.description),
    h("details", {},
      h("summary", {}, "Its code, in place of the engine’s ", h("code", {}, fault.overrides)),
      h(".bj-source", { role: "group", "aria-label": "The fault’s code", tabindex: "0" }, ...fault.lines.map(codeLine))),
  ]);
  const outcome = drawn(h(".bj-stack.bj-check-verdict", { role: "status" }), ({ headline, text, report }) => [
    h("p", {}, h("b", {}, headline), ` ${text}`),
    report && h("details", {}, h("summary", {}, "The report, for programmers"), h("code.bj-note", {}, report)),
  ]);
  const runner = buildRunner(link, "Plant it and check");
  const felts = buildTwoFelts();
  const exposure = h(".bj-stack", {}, h("p", {}, "One set deal shows it too:"), felts.node);
  return {
    node: h(".bj-box.bj-stack.bj-fault-bench", {},
      h("label.bj-field", {}, h("b", {}, "Fault"), choice.node), override.node, runner.node, outcome.node, exposure),
    draw(state) {
      choice.draw(state.faults.map((name) => [name, name]), state.fault.name);
      choice.node.disabled = Boolean(state.progress);
      override.draw(state.fault);
      runner.draw(state.progress);
      outcome.draw(state.outcome);
      exposure.hidden = !state.tables;
      felts.draw(state.tables);
    },
  };
}
