// The class page: a heading that says who is playing, and under it their table or a question.

import { h, redrawer, setTexts } from "../kit.js";
import { DRAWERS } from "../table/drawers.js";
import { buildTable } from "../table/table.js";
import { introduction } from "../visitor.js";
import { swapBookmark } from "./bookmark.js";
import { buildDoor, wayButton } from "./door.js";
import { buildErasing, buildHandIn } from "./hand_in.js";
import { buildReview } from "./review.js";

const POLL_MS = 2000;
const DOUBLE_CLICK_MS = 350;

function greeting() {
  const [navigation] = performance.getEntriesByType("navigation");
  const reloaded = ["reload", "back_forward"].includes(navigation?.type);
  return { ...introduction(), bookmark: swapBookmark("class"), reloaded };
}

function buildHeading(ask) {
  const [name, title, ways] = [h("b.bj-class-name"), h("span.bj-caption"), h(".bj-row")];
  const drawWays = redrawer(ways, (all) => all.map((way) => wayButton(ask, way)));
  return {
    node: h(".bj-class-heading", {}, h("p", {}, name, " ", title), ways),
    draw({ heading }) {
      setTexts({ name, title }, heading);
      drawWays(heading?.ways);
    },
  };
}

export function build(link) {
  let state = {};
  let asking = false;
  function ask(request, fields) {
    if (asking && link.waiting) return; // a second press on a slow connection
    asking = true;
    link.send(request, { ...fields, version: state.version });
  }
  const [heading, door] = [buildHeading(ask), buildDoor(ask)];
  const [review, handIn, erasing] = [buildReview(link), buildHandIn(link, ask), buildErasing(ask)];
  const table = buildTable(link, [() => review, () => handIn, ...DRAWERS, () => erasing], greeting());
  const seat = h("div", {}, table.node);
  const node = h(".bj-table.bj-class-page", {}, heading.node, door.node, seat);

  const poll = setInterval(() => state.in_room && !link.waiting && !document.hidden && link.send("look"), POLL_MS);
  link.closed.addEventListener("abort", () => clearInterval(poll));

  // The second half of a double click must not land on what has taken the first one's place.
  function turnPage() {
    node.style.pointerEvents = "none";
    setTimeout(() => (node.style.pointerEvents = ""), DOUBLE_CLICK_MS);
    if (state.door) door.focus();
    else link.root.focus({ preventScroll: true });
    heading.node.scrollIntoView({ block: "nearest" });
  }

  return {
    node,
    draw(next) {
      const turned = state.bookmark && next.door?.title !== state.door?.title;
      state = next;
      asking &&= link.waiting;
      swapBookmark("class", state.bookmark);
      seat.hidden = Boolean(state.door);
      for (const part of [heading, door, table]) part.draw(state);
      // An empty table only hides these, and they must keep nothing of the last player's.
      if (state.waiting) for (const part of [review, handIn, erasing]) part.draw(state);
      if (turned) turnPage();
    },
  };
}
