// Says when this browser is not saving play, on the static site. See bj51/site/browser/store.js.

import { h, setText } from "../kit.js";

const TROUBLES = {
  blocked: "Not saved: this browser blocks storage. Download your play before you leave.",
  full: "Not saved: this browser's storage is full. Free some room, or download your play.",
  cleared: "Not saved: this browser's storage was cleared. Download your play, or reload to start afresh.",
  overtaken: "Not saved: another tab has saved since this one last could. Reload to go on from there.",
  newer: "Not saved: a newer version of the exhibit has taken over your play. Reload to go on from there.",
};
const NOT_SAVED = "Your play is not being saved.";
const WAS_CLEARED = "This browser has cleared your earlier play, so you start afresh. A backup can restore it.";

// A browser that is short of room may clear the store between visits. A mark kept elsewhere can show that.
function swapMark(key, value) {
  try {
    const before = localStorage.getItem(key);
    if (before !== value) localStorage.setItem(key, value);
    return before;
  } catch {
    return null;
  }
}

const noticeOf = (...children) => h("p.site-notice.site-wide.site-unsaved", { role: "alert" }, children);
const show = (notice) => notice.isConnected || document.getElementById("content").before(notice);

export function watchSaving(storeName) {
  const notice = noticeOf();
  const news = noticeOf(WAS_CLEARED, " ", h("button", { type: "button", onclick: () => news.remove() }, "OK"));
  let checked = false;
  let unsaved = false;
  return {
    hear({ trouble, identity }) {
      if (identity && !checked) {
        checked = true;
        if (![null, identity].includes(swapMark(storeName, identity))) show(news);
      }
      unsaved = Boolean(trouble);
      setText(notice, TROUBLES[trouble]);
      if (unsaved) show(notice);
      else notice.remove();
    },
    // Python has written its files, and cannot know that the browser did not keep them.
    correct: (state) => (unsaved && state.saved ? { ...state, saved: false, saving_warning: NOT_SAVED } : state),
  };
}
