// Today's five: the table, and under it the review with a line to share, and the days before.

import { buildCopy } from "../copy.js";
import { button, gridNode, h, redrawer, shownWith } from "../kit.js";
import { drawer, DRAWERS } from "../table/drawers.js";
import { buildTable } from "../table/table.js";
import { buildReview } from "./review.js";
import { buildThousandShoes } from "./thousand_shoes.js";

// This page's address, unless it is of no use to anyone else: on one's own computer, in Lab or on a hub.
function publicAddress() {
  const { hostname, origin, pathname } = location;
  const own = /^(localhost$|127\.|\[::1])/.test(hostname) || /\/(user|lab|doc)\//.test(pathname);
  return own ? "" : origin + pathname;
}

function buildScore(link) {
  const line = h("p.bj-five-line");
  const copy = buildCopy("Copy to share", line);
  const shoes = buildThousandShoes(link);
  const underScore = h(".bj-stack", {}, line, h(".bj-row", {}, copy.control, copy.note));
  const review = buildReview(link, { underScore, underChoice: shoes.underChoice });
  return {
    ...review,
    draw(state) {
      copy.show(`${state.share ?? ""} ${publicAddress()}`.trim());
      review.draw(state.replay ? { ...state, progress: null } : state);
      shoes.draw(state);
    },
  };
}

function buildToToday(open) {
  let today;
  const node = h(".bj-five-today", {}, button("Go to today’s five", () => open(today), ".bj-primary"));
  return shownWith(node, (state) => state.to_today, (day) => (today = day));
}

function buildDays(open) {
  const list = h(".bj-five-days");
  const node = drawer("Your days", list,
    h("p.bj-note", {}, "Some days’ deals are harder than others. These scores are in the backup, under Take it home at the table."));
  function row({ day, name, score, way }) {
    const control = way && button(way, () => open(day));
    control?.setAttribute("aria-label", `${way} ${name}`);
    return [name, score, control];
  }
  const draw = redrawer(list, (days) => gridNode(["Day", "Given up", h("span.bj-unseen", {}, "Open")], days.map(row)));
  return shownWith(node, ({ days }) => days.length && days, draw);
}

export function build(link) {
  function open(day) {
    link.send("open", { day });
    link.root.focus({ preventScroll: true });
    link.root.scrollIntoView();
  }
  return buildTable(link, [() => buildToToday(open), buildScore, () => buildDays(open), ...DRAWERS]);
}
