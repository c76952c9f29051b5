// The button that runs a check, and its progress. It stays one button, so that it keeps the focus.

import { button, h, setText } from "../kit.js";

export function buildRunner(link, label) {
  let running = false;
  const run = button(label, (event) => {
    // The second half of a double click must not stop what the first half started.
    if (link.waiting || event.detail > 1) return;
    link.send(running ? "stop" : "run");
  });
  const bar = h("progress", { "aria-label": "Progress of the check" });
  const text = h("span.bj-note");
  const meter = h(".bj-check-meter", {}, bar, text);
  return {
    node: h(".bj-row.bj-check-runner", {}, run, meter),
    draw(progress) {
      running = Boolean(progress);
      setText(run, running ? "Stop" : label);
      run.classList.toggle("bj-primary", !running);
      meter.hidden = !running;
      setText(text, progress?.text);
      // With no value the bar moves by itself, which suits a check that has nothing to report yet.
      if (progress?.fraction) bar.value = progress.fraction;
      else bar.removeAttribute("value");
    },
  };
}
