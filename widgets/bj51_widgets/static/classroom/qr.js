// A QR code, from the rows of 0s and 1s that Python made.

import { drawn, h, svg } from "../kit.js";

export function buildQr() {
  return drawn(h(".bj-class-qr"), (rows) => {
    const squares = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
    const size = rows.length;
    return svg("svg", { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": "The link as a QR code" },
      svg("path", { d: squares.join("") }));
  });
}
