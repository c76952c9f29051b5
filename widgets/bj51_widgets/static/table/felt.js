// The felt: Riemann, the shoe, the marker and the spots, drawn from scene.felt().

import { cardNode, chipNode } from "../cards.js";
import { h, redrawer } from "../kit.js";

const BEAT_MS = 140;

export function buildFelt() {
  const node = h(".bj-felt");
  let last = null; // what was drawn before, so that only new cards are animated

  const draw = redrawer(node, (scene) => {
    const seenUpTo = !last ? Infinity : last.round === scene.round ? last.beat : -1;
    const arriving = scene.beats.filter((beat) => beat > seenUpTo);
    last = { round: scene.round, beat: Math.max(-1, ...scene.beats) };

    const delay = (beat) => `${arriving.indexOf(beat) * BEAT_MS}ms`;
    const slot = (card) => {
      const face = cardNode(card.face ? card : null);
      const holder = h(".bj-slot", {}, face);
      if (arriving.includes(card.turned)) {
        holder.prepend(h(".bj-card.bj-back.bj-under", { style: `animation-delay:${delay(card.turned)}` }));
        face.classList.add("bj-turning");
        face.style.animationDelay = delay(card.turned);
      }
      if (arriving.includes(card.beat)) {
        holder.classList.add("bj-arriving");
        holder.style.animationDelay = delay(card.beat);
      }
      return holder;
    };
    // Totals and results wait for the cards that they speak of.
    const after = (cards, element) => {
      const beats = cards.flatMap((card) => [card.beat, card.turned]);
      const wait = Math.max(...beats.map((beat) => arriving.indexOf(beat))) + 1;
      if (wait > 0) {
        element.classList.add("bj-late");
        element.style.animationDelay = `${wait * BEAT_MS}ms`;
      }
      return element;
    };
    const everyCard = arriving.map((beat) => ({ beat }));

    const hand = (held) =>
      h(`.bj-hand${held.active ? ".bj-active" : ""}`, { role: "group", "aria-label": held.label },
        h(".bj-cards", {}, held.cards.map(slot)),
        h(".bj-tags", {},
          held.stake && h("span", { role: "img", "aria-label": `stake ${held.stake}` }, chipNode(held.stake)),
          held.total && after(held.cards, h("span.bj-total", {}, held.total)),
          held.result && after(everyCard, h("span.bj-result", { "data-outcome": held.outcome }, held.result)),
          held.insurance && after(everyCard, h("span.bj-result", {}, held.insurance))));
    const spot = (seat) =>
      h(".bj-spot", { "data-hands": seat.hands.length },
        h(".bj-hands", {}, seat.hands.length ? seat.hands.map(hand)
          : h(".bj-circle", {}, seat.stake ? chipNode(seat.stake) : "sits out")),
        h(".bj-seat", {}, `Spot ${seat.number}`));

    return [
      h(".bj-top", {},
        h(".bj-aside", {}, scene.marker && [
          h(".bj-card.bj-marker", { role: "img", "aria-label": "the marker, the 2 of clubs, held aside" }, "I"),
          h("span", { "aria-hidden": "true" }, "2♣\ufe0e aside")]),
        h(".bj-dealer", {}, h(".bj-seat", {}, "Riemann"), hand(scene.dealer)),
        h(".bj-aside.bj-shoe", {}, scene.shoe && [
          h(".bj-card.bj-back", { "aria-hidden": "true" }),
          h("span", {}, h("b", {}, `${scene.shoe.left} left`), h("br"), scene.shoe.note)])),
      scene.lettering && h(".bj-lettering", {}, scene.lettering.map((line) => h("p", {}, line))),
      h(".bj-spots", { "data-spots": scene.spots.length }, scene.spots.map(spot)),
      scene.prompt && h(".bj-prompt", {},
        h("span.bj-zeta", { "aria-hidden": "true" }, "ζ"), after(everyCard, h("p", {}, scene.prompt))),
    ];
  });
  return { node, draw };
}
