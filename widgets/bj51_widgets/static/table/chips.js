// When a round is settled, its chips travel: a lost stake to Riemann, and the rest home to the player.

import { h, wantsStillness } from "../kit.js";

const LEG_MS = 420;

// `hand` and `riemann` are the nodes to travel between, after `delay` ms.
export function settleChips(felt, { hand, riemann, stake, gain, delay }) {
  if (wantsStillness()) return;
  const over = (node) => {
    const [{ left, top, width, height }, room] = [node.getBoundingClientRect(), felt.getBoundingClientRect()];
    return { left: `${left + width / 2 - room.left}px`, top: `${top + height / 2 - room.top}px`, easing: "ease-in-out" };
  };
  const home = { left: "15%", top: "0px" }; // under the bank's figure

  function travel(opacity, route) {
    const chip = felt.appendChild(h("span.bj-chip.bj-travelling", { "data-chip": stake, "aria-hidden": "true" }));
    requestAnimationFrame(() => { // to measure any sooner would lay out a table that is half drawn
      const stops = route(over(hand), over(riemann));
      const timing = { delay, duration: LEG_MS * (stops.length - 1), fill: "both" };
      chip.animate({ opacity: [opacity, 1, 1, 0], offset: [0, 0.1, 0.8] }, timing);
      const trip = chip.animate(stops, timing);
      trip.onfinish = trip.oncancel = () => chip.remove();
    });
  }
  travel(1, (here, his) => (gain > 0 ? [here, here, home] : [here, gain < 0 ? his : home]));
  if (gain > 0) travel(0, (here, his) => [his, { ...here, marginLeft: "10px" }, home]);
}
