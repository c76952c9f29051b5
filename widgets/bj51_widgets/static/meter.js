// The one progress meter. It draws a state's `progress`, and needs meter.css.

import { button, h, setText } from "./kit.js";

// With `stop: false` the widget has a button of its own that sends "stop".
export function buildMeter(link, { stop = true } = {}) {
  const bar = h("progress", { "aria-label": "Progress" });
  const text = h("span.bj-note");
  const stopButton = stop && button("Stop", () => link.send("stop"));
  const node = h(".bj-meter", { hidden: "" }, h(".bj-meter-reading", {}, bar, text), stopButton);
  return {
    node,
    draw(progress) {
      if (!progress && node.contains(document.activeElement)) link.root.focus({ preventScroll: true });
      node.hidden = !progress;
      setText(text, progress?.text);
      // With no value the bar moves by itself, which suits work that has nothing to report yet.
      if (progress?.fraction) bar.value = progress.fraction;
      else bar.removeAttribute("value");
    },
  };
}
