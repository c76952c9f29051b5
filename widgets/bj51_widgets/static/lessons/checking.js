// The button that runs a check, and its progress. It stays one button, so that it keeps the focus.

import { button, h, once, setText } from "../kit.js";
import { buildMeter } from "../meter.js";

export function buildRunner(link, label) {
  const run = button(label, once(() => link.waiting || link.send(link.state.progress ? "stop" : "run")));
  const meter = buildMeter(link, { stop: false });
  return {
    node: h(".bj-row.bj-check-runner", {}, run, meter.node),
    draw(progress) {
      setText(run, progress ? "Stop" : label);
      run.classList.toggle("bj-primary", !progress);
      meter.draw(progress);
    },
  };
}
