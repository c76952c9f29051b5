// The table that a link describes, or why the link cannot be played.

import { h, setText } from "../kit.js";
import { DRAWERS } from "./drawers.js";
import { buildTable } from "./table.js";

const LONGEST_LINK = 2001; // one more than Python takes, so that it refuses a longer one

export function build(link) {
  const table = buildTable(link, DRAWERS, {
    // In JupyterLab the address is Lab's own.
    link: document.body.matches(".site-embed") ? location.search.slice(1, LONGEST_LINK + 1) : "",
  });
  const cause = h("p");
  const refusal = h(".bj-box.bj-stack", { role: "alert", hidden: true },
    h("p.bj-title", {}, "This link cannot be played"), cause,
    h("p.bj-note", {}, "If the page is not yours, tell its author."));
  return {
    node: h("div", {}, table.node, refusal),
    draw(state) {
      table.draw(state);
      table.node.hidden = Boolean(state.refusal);
      refusal.hidden = !state.refusal;
      setText(cause, state.refusal);
    },
  };
}
