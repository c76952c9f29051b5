// A chart in and out as CSV, and what the visitor's own costs.

import { button, drawn, filePicker, gridNode, h, shownWith } from "../kit.js";
import { downloadButton, drawer } from "./drawers.js";

function finding({ name, problem, verdict, edges, cells, rest }) {
  return [
    name && h("p.bj-note", {}, name),
    problem && h("p.bj-alert", {}, problem),
    verdict && h("p.bj-title", {}, verdict),
    edges && h("p", {}, edges),
    cells?.length > 0 && gridNode(["Hand", "Your card", "Best", "Cost"], cells),
    rest && h("p.bj-note", {}, rest),
  ];
}

export function ownCardDrawer(link) {
  async function send(file) {
    try {
      // One byte over the limit is enough for Python to refuse it.
      link.send("price_card", { name: file.name }, [await file.slice(0, link.state.own_card.limit + 1).arrayBuffer()]);
    } catch {
      found.draw({ name: file.name, problem: "That file could not be read. Choose it again." });
    }
  }
  const input = filePicker(send, { "aria-label": "Your card, as CSV" });
  const found = drawn(h(".bj-stack", { role: "status" }), finding);
  const node = drawer("What does your own card cost?",
    h("p", {}, "Bring the strategy card that you own, as a CSV file: up cards along the top, hands down the left, " +
      "and its own letters, such as H, S, D, Ds, P and R. The easy way is to download this chart and change the cells that differ."),
    h(".bj-row", {}, downloadButton(link, "Download the chart as CSV", "chart_csv"),
      button("Price my card", () => input.click(), ".bj-primary")),
    found.node);
  node.classList.add("bj-own-card");
  return shownWith(node, (state) => state.own_card, (card) => {
    if (!input.parentNode) node.append(input);
    found.draw(card);
  });
}
