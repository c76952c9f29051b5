// What the opening shows besides the felt: a gauge, the deck, and the doors.

import { cardNode } from "../cards.js";
import { drawn, h, once, redrawer, setText, shownWith } from "../kit.js";
import { identity } from "../visitor.js";

// A link to another page, addressed as this host addresses the table. Whoever takes it is a newcomer no more.
export function wayOut(selector, page, ...children) {
  const table = document.querySelector(".site-name")?.getAttribute("href") ?? "00-play.ipynb";
  return h(selector, { href: table.replace(/00-play(?=\.\w+$)/, page), onclick: identity }, children);
}

// Its needle stays in the page, so that it is seen to cross the middle.
export function buildGauge() {
  const [left, reading, right] = [h("span"), h("b"), h("span")];
  const node = h(".bj-gauge", {}, h(".bj-ends", {}, left, right), h(".bj-gauge-track", {}, h("i")), reading);
  return shownWith(node, (step) => step.gauge, (gauge) => {
    node.classList.toggle("bj-swings", left.textContent === gauge.ends[0]);
    node.style.setProperty("--bj-share", gauge.share);
    node.dataset.leans = gauge.share < 0 ? "left" : "right";
    setText(left, gauge.ends[0]);
    setText(right, gauge.ends[1]);
    setText(reading, gauge.reading);
  });
}

export function buildDeck(go) {
  const node = h(".bj-felt.bj-deck");
  let deck;
  const loose = h("button.bj-loose", { type: "button", onclick: once(() => go(deck.leads)) });
  const spread = redrawer(node, ([cards, place]) => {
    loose.replaceChildren(cardNode(cards[place]));
    return h(".bj-spread", {}, cards.map((card, at) =>
      h("div", { "aria-hidden": at !== place && "true", style: `--bj-place:${at}` }, at === place ? loose : cardNode(card))));
  });
  return shownWith(node, (step) => step.deck, (next) => {
    deck = next;
    spread([deck.cards, deck.loose]);
    loose.classList.toggle("bj-pulled", deck.out);
    loose.ariaLabel = `${deck.out ? "Put back" : "Take"} the ${deck.cards[deck.loose].name}`;
  });
}

export const buildDoors = () => drawn(h(".bj-doors"), (doors) => doors.map(({ title, about, page, cards }) =>
  wayOut("a.bj-door", page, h("span.bj-fan", { "aria-hidden": "true" }, cards.map(cardNode)), h("b", {}, title), " ", h("span", {}, about))));
