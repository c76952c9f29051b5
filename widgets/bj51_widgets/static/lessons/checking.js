// The button that runs a check, and its progress. It stays one button, so that it keeps the focus.

import { button, h, setText } from "../kit.js";
import { buildMeter } from "../meter.js";

export function buildRunner(link, label) {
  let running = false;
  const run = button(label, (event) => {
    // The second half of a double click must not stop what the first half started.
    if (link.waiting || event.detail > 1) return;
    link.send(running ? "stop" : "run");
  });
  const meter = buildMeter(link, { stop: false });
  return {
    node: h(".bj-row.bj-check-runner", {}, run, meter.node),
    draw(progress) {
      running = Boolean(progress);
      setText(run, running ? "Stop" : label);
      run.classList.toggle("bj-primary", !running);
      meter.draw(progress);
    },
  };
}
