// The claims, each of which opens to show its extent.

import { h, redrawer, setText } from "../kit.js";
import { buildRunner } from "./checking.js";

function claimRow({ name, claim, full }) {
  const [shipped, yours] = [h("span.bj-claim-status"), h("span.bj-claim-status")];
  const quickExtent = h("p");
  const drawExtent = redrawer(quickExtent, (quick) => [h("b", {}, "Your quick check: "), `${quick.extent}.`]);
  const mark = (node, label, status) => {
    node.dataset.status = status;
    setText(node, `${label}: ${{ holds: "✓ holds", FAILS: "✗ fails" }[status] ?? status}`);
  };
  mark(shipped, "Full", full.status);
  return {
    node: h("details.bj-claim", {},
      h("summary", {}, h("span", {}, h("b", {}, name), ` ${claim}.`), h("span.bj-row", {}, shipped, yours)),
      h(".bj-stack.bj-note", {}, h("p", {}, h("b", {}, "The full run: "), `${full.extent}.`), quickExtent)),
    draw({ quick }, stage) {
      mark(yours, "Quick", quick?.status ?? stage);
      drawExtent(quick);
    },
  };
}

export function build(link) {
  const rows = link.state.claims.map(claimRow);
  const verdict = h("p.bj-check-verdict", { role: "status" });
  const runner = buildRunner(link, "Run the quick check");
  return {
    node: h(".bj-box.bj-stack.bj-verifier", {}, h("p.bj-title", {}, "The claims"), h("p.bj-note", {}, link.state.receipt),
      h("div", {}, rows.map((row) => row.node)), runner.node, verdict),
    draw(state) {
      // The claims are checked in order, and their results come together at the end.
      const at = state.claims.findIndex((claim) => claim.checking);
      const stage = (place) => (!state.progress ? "not run" : place < at ? "done" : place > at ? "waiting" : "checking…");
      rows.forEach((row, place) => row.draw(state.claims[place], stage(place)));
      setText(verdict, state.verdict);
      runner.draw(state.progress);
    },
  };
}
