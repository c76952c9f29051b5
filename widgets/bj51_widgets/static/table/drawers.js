// What lies under the table. Each drawer is (link) => { node, draw(state) }.

import { button, gridNode, h, redrawer } from "../kit.js";

export function drawer(title, ...children) {
  return h("details.bj-drawer", {}, h("summary", {}, title), h(".bj-stack", {}, children));
}

// A drawer that only shows state[key], and is hidden without it.
function readingDrawer(title, key, childrenOf) {
  return () => {
    const body = h(".bj-stack");
    const node = drawer(title, body);
    const draw = redrawer(body, childrenOf);
    return {
      node,
      draw(state) {
        node.hidden = !state[key];
        draw(state[key]);
      },
    };
  };
}

const weekDrawer = readingDrawer("The week’s rules", "week", (week) => gridNode(week.head, week.rows, week.today));

const ruleDrawer = readingDrawer("Rule card", "rule_card", (card) => [
  h("ul", {}, card.rules.map((rule) => h("li", {}, rule))),
  h("p.bj-title", {}, "Limits"),
  h("ul", {}, card.limits.map((limit) => h("li", {}, limit))),
]);

function logDrawer(link) {
  const list = h("ol.bj-log", { tabindex: "0", "aria-label": "Settled rounds, newest first" });
  const empty = h("p.bj-note", {}, "No round has been settled yet.");
  const exports = h(".bj-row", {},
    button("Download CSV", () => link.send("export", { suffix: ".csv" })),
    button("Download JSON", () => link.send("export", { suffix: ".json" })));
  const node = drawer("Table log", empty, list, exports);
  node.addEventListener("toggle", () => link.send("log", { open: node.open }));
  const entry = (round) => h("li", { "data-round": round.number },
    h("p", {}, h("b", {}, round.title)),
    round.lines.map((line) => h("p", {}, line.replace(/[♠♥♦♣]/g, "$&\ufe0e"))),
    h("p.bj-note", {}, round.receipts));
  let drawn = [];
  return {
    node,
    draw({ log }) {
      node.hidden = log === undefined;
      if (!log) return;
      empty.hidden = log.length > 0;
      list.hidden = exports.hidden = !log.length;
      // A hundred rounds are too many to rebuild at each click, so entries are kept.
      const kept = new Map(drawn);
      drawn = log.map((round) => [JSON.stringify(round), round]).map(([key, round]) => [key, kept.get(key) ?? entry(round)]);
      if (drawn[0]?.[1] !== list.firstChild) list.replaceChildren(...drawn.map(([, item]) => item));
    },
  };
}

export const DRAWERS = [weekDrawer, ruleDrawer, logDrawer];
