// Cards and chips. The suits are drawn, since phones turn the characters into emoji.

import { courtNode } from "./courts.js";
import { h, svg } from "./kit.js";

const SUIT_PATHS = [
  "M50 2C40 24 6 40 6 63c0 20 26 27 39 9-1 12-5 20-13 26h36c-8-6-12-14-13-26 13 18 39 11 39-9C94 40 60 24 50 2z",
  "M50 96C38 74 4 56 4 30 4 4 40-2 50 26 60-2 96 4 96 30c0 26-34 44-46 66z",
  "M50 0Q67 28 90 50 67 72 50 100 33 72 10 50 33 28 50 0z",
  "M50 2a21 21 0 0 0-13 38 22 22 0 1 0 9 32c-1 12-6 20-14 26h36c-8-6-13-14-14-26a22 22 0 1 0 9-32A21 21 0 0 0 50 2z",
];

function suitNode(suit, className) {
  return svg("svg", { class: className, viewBox: "0 0 100 100", "aria-hidden": "true" },
    svg("path", { d: SUIT_PATHS[suit] }));
}

const faces = new Map(); // to copy one is quicker than to draw it again

// `card` is scene.card() from Python, or null for a face-down one. CSS sizes it by --bj-card.
export function cardNode(card) {
  if (!card) return h(".bj-card.bj-back", { role: "img", "aria-label": "face-down card" });
  if (!faces.has(card.name)) faces.set(card.name, drawFace(card));
  return faces.get(card.name).cloneNode(true);
}

function drawFace(card) {
  const colour = card.suit === 1 || card.suit === 2 ? ".bj-red" : "";
  return h(`.bj-card${colour}`, { role: "img", "aria-label": card.name },
    h("span.bj-rank", { "aria-hidden": "true" }, card.face),
    suitNode(card.suit, "bj-corner"),
    courtNode(card),
    suitNode(card.suit, "bj-pip"));
}

export function chipNode(label) {
  return h("span.bj-chip", { "data-chip": label }, label);
}

export function markerNode() {
  return h(".bj-card.bj-marker", { role: "img", "aria-label": "the marker, the 2 of clubs, held aside" }, "I");
}
