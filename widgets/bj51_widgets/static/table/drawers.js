// What lies under the table. Each drawer is (link) => { node, draw(state) }.

import { button, drawn, gridNode, h, keepChildren, once, setTexts, shownWith, textSuits } from "../kit.js";
import { markList } from "./coach.js";

export function drawer(title, ...children) {
  return h("details.bj-drawer", {}, h("summary", {}, title), h(".bj-stack", {}, children));
}

export const downloadButton = (link, label, request, fields) => button(label, once(() => link.send(request, fields)));

// A drawer that only shows state[key], and is hidden without it.
function readingDrawer(title, key, childrenOf) {
  return () => {
    const body = drawn(h(".bj-stack"), childrenOf);
    return shownWith(drawer(title, body.node), (state) => state[key], body.draw);
  };
}

const weekDrawer = readingDrawer("The week’s rules", "week", (week) => gridNode(week.head, week.rows, { marked: week.today }));

const ruleDrawer = readingDrawer("Rule card", "rule_card", (card) => [
  h("ul", {}, card.rules.map((rule) => h("li", {}, rule))),
  h("p.bj-title", {}, "Limits"),
  h("ul", {}, card.limits.map((limit) => h("li", {}, limit))),
]);

function logEntry({ title, lines, marks, receipts }) {
  return h("li", {},
    h("p", {}, h("b", {}, title)),
    lines.map((line) => h("p", {}, textSuits(line))),
    marks && h("p.bj-log-score", {}, marks.score),
    marks?.missed.length > 0 && markList(marks.missed),
    h("p.bj-receipts", {}, h("span.bj-unseen", {}, "Receipts: "), receipts.map((receipt) => h("span", {}, `${receipt} `))));
}

function logDrawer(link) {
  const extent = h("p.bj-note");
  const list = h("ol.bj-log", { tabindex: "0", "aria-label": "Settled rounds, newest first" });
  const replay = h("code");
  const exports = h(".bj-stack", { hidden: true },
    h(".bj-row", {},
      downloadButton(link, "Download CSV", "export", { suffix: ".csv" }),
      downloadButton(link, "Download JSON", "export", { suffix: ".json" })),
    h("p.bj-note", {}, "The CSV is for a spreadsheet. To check every card and cent, replay the JSON in the lesson The evidence, or with ", replay));
  const node = drawer("Table log", extent, list, exports);
  node.addEventListener("toggle", () => link.send("log", { open: node.open }));
  let items = new Map();
  return shownWith(node, (state) => state.log, (log) => {
    if (!log.entries) return;
    setTexts({ extent, replay }, log);
    list.hidden = !log.entries.length;
    exports.hidden = !log.replay;
    // A hundred rounds are too many to rebuild at each click, so entries are kept.
    items = new Map(log.entries.map((entry) => {
      const key = JSON.stringify(entry);
      return [key, items.get(key) ?? logEntry(entry)];
    }));
    keepChildren(list, [...items.values()]);
  });
}

export const DRAWERS = [weekDrawer, ruleDrawer, logDrawer];
