// Playing by letter. Keys count only while the focus is in the table, or at rest on a page that is one table,
// so they never take a key from a screen reader's browsing, a text box or another notebook cell.

import { h, redrawer } from "../kit.js";

const SWITCH = "input[type=checkbox], input[type=radio]";
const TYPES_TEXT = `input:not(${SWITCH}), textarea`;
const PART_OF_THE_DEAL = ".bj-stake input, .bj-number-box input"; // Enter sends these, as it would a form
const AT_REST = "body.site-table, .site-table .site-header details:not([open]) *";

// `listTerms` answers the key "?", where there are terms.
export function buildKeys(link, buttons, listTerms) {
  function enter(event) {
    const { target } = event;
    const deals = target === link.root || target === document.body || target.matches(PART_OF_THE_DEAL);
    if (event.shiftKey || !(deals || target.matches(SWITCH))) return;
    event.preventDefault();
    if (deals) buttons.pressDeal();
    else target.click();
  }

  function take(event) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.isComposing) return;
    if (key === "Enter") enter(event);
    if (key?.length !== 1 || target.matches(TYPES_TEXT)) return;
    if (key === "?") listTerms?.();
    else if (buttons.pressKey(key.toUpperCase())) event.preventDefault();
  }
  link.root.addEventListener("keydown", take);
  document.addEventListener("keydown", (event) => event.target.matches?.(AT_REST) && take(event), { signal: link.closed });

  const node = h("p.bj-keys");
  const termsKey = listTerms ? [["?", "words"]] : [];
  const draw = redrawer(node, (keys) => keys.map(([key, name]) => h("span", {}, h("kbd", {}, key), ` ${name} `)));
  return {
    node,
    draw: ({ controls }) =>
      draw([["Enter", "deal"], ...[...controls.plays, ...controls.answers].map(({ key, name }) => [key, name]), ...termsKey]),
  };
}
