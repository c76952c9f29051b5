// The felt: Riemann, the shoe, the marker and the spots, drawn from scene.felt().

import { cardNode, chipNode, markerNode } from "../cards.js";
import { h, redrawer } from "../kit.js";
import { settleChips } from "./chips.js";
import { riemannNode } from "./riemann.js";

const BEAT_MS = 140;

const sameStake = (one, other) => one.cards[0]?.beat === other.cards[0]?.beat && one.stake === other.stake;
const isSettled = (hands) => hands.length > 0 && hands.every((held) => Number.isFinite(held.gain));

function unseenList(unseen) {
  return h("ul", { "aria-label": "Cards left in the shoe, by value" }, unseen.map(([value, count]) =>
    h("li", {}, h("b", {}, value), h("span.bj-unseen", {}, ": "), count)));
}

// On a phone, many spots scroll within the felt. scrollIntoView would move the page and its buttons too.
function scrollToTurn(spots) {
  const turn = spots.querySelector(".bj-active")?.getBoundingClientRect();
  const room = spots.getBoundingClientRect();
  if (turn && (turn.top < room.top || turn.bottom > room.bottom)) spots.scrollTop += turn.top - room.top;
}

// A table may lay buttons on the felt: `peek` in the marker's place, and `offers` over the lettering.
// They stay in the page while the rest is drawn again, so that they keep the focus.
// `draw` returns what there is to hear, as [sound, delay in ms].
export function buildFelt({ peek = null, offers = [] } = {}) {
  const [marker, dealer, shoe] = [
    h(".bj-marker-place", { "data-term": "marker" }), h(".bj-dealer"), h(".bj-aside.bj-shoe", { "data-term": "shoe" })];
  const [lettering, left, spots, prompt] = [h(".bj-lettering"), h(".bj-left"), h(".bj-spots"), h(".bj-prompt")];
  const band = h(".bj-band", {}, lettering, offers);
  const node = h(".bj-felt", {}, h(".bj-top", {}, h(".bj-aside", {}, peek, marker), dealer, shoe), band, left, spots, prompt);
  const fill = (zone, children) => zone.replaceChildren(...(children || []));
  const drawMarker = redrawer(marker, () => [markerNode(), h("span", { "aria-hidden": "true" }, "2♣\ufe0e aside")]);
  const drawLettering = redrawer(lettering, (lines) => lines.map((line) => h("p", {}, line)));
  const calm = riemannNode();
  let last = null; // what was drawn before, so that only new cards and chips move

  function draw(scene) {
    const key = JSON.stringify(scene);
    if (!scene || key === last?.key) return [];
    const seenUpTo = !last ? Infinity : last.round === scene.round ? last.beat : -1;
    const arriving = scene.beats.filter((beat) => beat > seenUpTo);
    const hands = scene.spots.flatMap((seat) => seat.hands);
    const before = !last ? hands : last.round === scene.round ? last.hands : [];
    const staking = hands.filter((held) => !before.some((other) => sameStake(held, other)));
    const settling = isSettled(hands) && !isSettled(before);
    const results = new Map();
    last = { key, round: scene.round, beat: Math.max(-1, ...scene.beats), hands };

    const delay = (beat) => `${arriving.indexOf(beat) * BEAT_MS}ms`;
    const slot = (card) => {
      const face = cardNode(card.face ? card : null);
      const holder = h(".bj-slot", { "data-term": !card.face && "hole card" }, face);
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

    const result = (held) => {
      results.set(held, h("span.bj-result", { "data-outcome": held.outcome }, held.result));
      return after(everyCard, results.get(held));
    };
    const hand = (held) =>
      h(`.bj-hand${held.active ? ".bj-active" : ""}`, { role: "group", "aria-label": held.label },
        h(".bj-cards", {}, held.cards.map(slot),
          held.gap && h(".bj-gap", { role: "img", "aria-label": held.gap, "data-term": "hole card" })),
        h(".bj-tags", {},
          held.stake && h(`span.bj-staked${staking.includes(held) ? ".bj-staking" : ""}`,
            { role: "img", "aria-label": `stake ${held.stake}`, "data-term": "stake" }, chipNode(held.stake)),
          held.total && after(held.cards, h("span.bj-total", { "data-term": held.total.match(/[a-z]+/)?.[0] ?? "total" }, held.total)),
          held.result && result(held)));
    const spot = (seat) =>
      h(".bj-spot", { "data-hands": seat.hands.length },
        h(".bj-hands", {}, seat.hands.length ? seat.hands.map(hand)
          : h(".bj-circle", {}, seat.stake ? chipNode(seat.stake) : "sits out")),
        h(".bj-spot-foot", {},
          seat.side_bets && after(everyCard, h("p.bj-side-bets", {}, seat.side_bets)),
          h(".bj-seat", {}, seat.name ?? `Spot ${seat.number}`)));

    drawMarker(scene.marker);
    fill(dealer, [h(".bj-seat", {}, "Riemann"), hand(scene.dealer)]);
    fill(shoe, scene.shoe && [
      h(".bj-card.bj-back", { "aria-hidden": "true" }),
      h("span", {}, h("b", {}, `${scene.shoe.left} left`), h("br"), scene.shoe.note)]);
    drawLettering(scene.lettering);
    fill(left, scene.unseen && [after(everyCard, unseenList(scene.unseen))]);
    fill(spots, scene.spots.map(spot));
    fill(prompt, scene.prompt && [
      // He reacts once the cards are down.
      h(".bj-portrait", { "data-term": "Riemann" }, calm,
        scene.mood && scene.mood !== "calm" && after(everyCard, riemannNode(scene.mood))),
      after(everyCard, h(".bj-words", {}, h("p", {}, scene.prompt), scene.remark && h("i.bj-remark", {}, scene.remark)))]);
    spots.dataset.spots = scene.spots.length;
    band.hidden = !scene.lettering;
    if (scene.spots.length > 2 || scene.spots.some((seat) => seat.hands.length > 2)) scrollToTurn(spots);

    const dealt = arriving.length * BEAT_MS;
    for (const held of settling ? hands : []) {
      settleChips(node, { hand: results.get(held), riemann: dealer, stake: held.stake, gain: held.gain, delay: dealt });
    }
    const cards = arriving.map((_, i) => ["card", i * BEAT_MS]);
    return [staking.length && ["chip", 0], ...cards, settling && ["chip", dealt]].filter(Boolean);
  }
  return { node, draw };
}
