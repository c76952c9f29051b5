// A widget's errors. If their usual place is off the screen, they also appear by the control last used.

import { h, setText } from "./kit.js";

const GAP_PX = 8;

function onScreen(node) {
  const { top, bottom } = node.getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight;
}

export function buildAlert(root) {
  const node = h(".bj-alert", { role: "alert" });
  const echo = h(".bj-echo", { "aria-hidden": "true" });
  let control = null;
  for (const use of ["click", "input"]) {
    root.addEventListener(use, ({ target }) => {
      echo.remove();
      if (target.offsetParent) control = target;
    }, { capture: true });
  }

  function echoByControl() {
    echo.remove();
    if (!node.textContent || onScreen(node) || !control?.offsetParent || !onScreen(control)) return;
    echo.textContent = node.textContent;
    root.append(echo);
    const { top, bottom } = control.getBoundingClientRect();
    const room = GAP_PX + echo.offsetHeight;
    const place = bottom + room <= innerHeight ? bottom + GAP_PX : top - room;
    echo.style.top = `${place - root.getBoundingClientRect().top}px`;
  }

  return {
    node,
    show(text) {
      setText(node, text);
      queueMicrotask(echoByControl); // once the rest of the state has been drawn
    },
  };
}
