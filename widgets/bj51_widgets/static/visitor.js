// Who is at this browser. bj51_widgets/visitors.py decides from this whose saved play to open.

import { randomId } from "./kit.js";

const KEY = "bj51-visitor";

// The id in local storage, or null where that is blocked or full.
function storedId() {
  try {
    if (!/^[0-9a-f]{32}$/.test(localStorage.getItem(KEY))) localStorage.setItem(KEY, randomId());
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

// Scripts cannot see the server's own cookie, and navigator.cookieEnabled is true in some browsers that block them.
function keepsCookies() {
  try {
    document.cookie = "bj51-probe=1; max-age=5; SameSite=Lax";
    return document.cookie.includes("bj51-probe=1");
  } catch {
    return false;
  }
}

// The fields of a hello.
export function identity() {
  const visitor = storedId();
  if (visitor) return { visitor };
  window.bj51Visitor ??= randomId(); // every widget on the page is the same visitor's
  return { visitor: window.bj51Visitor, no_storage: true, no_cookies: !keepsCookies() };
}

// The same, with the page's query: one character more than Python takes, so that it refuses a longer one.
export const introduction = () => ({ ...identity(), query: location.search.slice(0, 2001) });
