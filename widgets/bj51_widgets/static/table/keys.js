// Playing by letter. Keys count only while the focus is in the table, or nowhere on a page that is one table,
// so they never take a key from a screen reader's browsing, a text box or another notebook cell.

import { h, redrawer } from "../kit.js";

const TYPES_TEXT = "input[type=text], textarea, select";
const HAS_ITS_OWN_ENTER = `a, button:not(.bj-off), select, summary, ${TYPES_TEXT}`;

export function buildKeys(link, buttons) {
  function take(event) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.isComposing) return;
    if (key === "Enter") {
      const saysWhy = target.matches(".bj-off") && buttons.deal.matches(".bj-off");
      const deals = target.matches(".bj-stake input") || !(saysWhy || target.matches(HAS_ITS_OWN_ENTER));
      if (event.shiftKey || !deals) return;
      event.preventDefault();
      buttons.pressDeal();
    } else if (key?.length === 1 && !target.matches(TYPES_TEXT) && buttons.pressKey(key.toUpperCase())) {
      event.preventDefault();
    }
  }
  link.root.addEventListener("keydown", take);
  const unfocused = ({ target }) => target === document.body && target.matches(".site-table");
  document.addEventListener("keydown", (event) => unfocused(event) && take(event), { signal: link.closed });

  const node = h("p.bj-keys");
  const draw = redrawer(node, (keys) => keys.map(([key, name]) => h("span", {}, h("kbd", {}, key), ` ${name} `)));
  return {
    node,
    draw: ({ controls }) =>
      draw([["Enter", "deal"], ...[...controls.plays, ...controls.answers].map(({ key, name }) => [key, name])]),
  };
}
