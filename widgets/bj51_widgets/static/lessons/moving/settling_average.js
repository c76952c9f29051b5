import { cardNode } from "../../cards.js";
import { drawn, h } from "../../kit.js";
import { buildSettling } from "../../plots/settling.js";
import { buildBatches } from "./batches.js";

function handNode({ label, cards, set }) {
  const nodes = cards.map(cardNode);
  nodes.slice(set).forEach((node) => node.classList.add("bj-just-drawn"));
  return h("div", {}, h("span.bj-note", {}, label), h(".bj-last-cards", {}, nodes));
}

export function build(link) {
  const hands = drawn(h(".bj-last-deal"), ([, last]) => last.map(handNode));
  const settling = buildSettling();
  const batches = buildBatches(link, "Deal it again");
  return {
    node: h(".bj-box.bj-stack.bj-figure", {}, h("p.bj-title", {}, link.state.title),
      h(".bj-deal-and-tally", {}, hands.node, settling.tally), settling.plot, batches.node, link.alert, settling.finding),
    draw(state) {
      hands.draw([state.deals, state.hands]);
      batches.draw(state.batches);
      settling.draw(state);
    },
  };
}
