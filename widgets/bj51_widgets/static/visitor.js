// Who is at this browser.

import { randomId } from "./kit.js";

// Names this browser's saved play. Where storage is blocked, it lasts until the page is left.
function visitorId() {
  try {
    if (!/^[0-9a-f]{32}$/.test(localStorage.getItem("bj51-visitor"))) {
      localStorage.setItem("bj51-visitor", randomId());
    }
    return localStorage.getItem("bj51-visitor");
  } catch {
    return (window.bj51Visitor ??= randomId());
  }
}

// The fields of a hello.
export function identity() {
  return { visitor: visitorId() };
}
