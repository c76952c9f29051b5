// The figures' one kind of animation.

import { wantsStillness } from "../kit.js";

// Returns move(milliseconds, step), which calls step with a share that rises to 1, and ends any earlier move.
// For a reader who has asked for less motion, it goes straight to 1.
export function mover() {
  let frame;
  return (milliseconds, step) => {
    cancelAnimationFrame(frame);
    if (!milliseconds || wantsStillness()) return step(1);
    const start = performance.now();
    const advance = () => {
      const share = Math.min((performance.now() - start) / milliseconds, 1);
      step(share);
      if (share < 1) frame = requestAnimationFrame(advance);
    };
    advance();
  };
}

export function between(from, to, share) {
  return from * (1 - share) + to * share;
}
