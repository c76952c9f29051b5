// The deal stepper: an open shoe above the felt. A card keeps its number as it goes from one to the other.

import { cardNode } from "../cards.js";
import { button, h, redrawer, setText, shownWith, wantsStillness } from "../kit.js";
import { buildFelt } from "../table/felt.js";

const FLIGHT_MS = 450;

function buildOpenShoe() {
  const row = h(".bj-open-row");
  const fillRow = redrawer(row, (cards) => [
    ...cards.map((card, place) =>
      h(".bj-open-place", {}, h("b", {}, place + 1), cardNode(card), h("span"))),
    h(".bj-open-end", {}, "end of shoe"),
  ]);
  return {
    // The sentence says which card moved, so a screen reader is spared all 51.
    node: h(".bj-open-shoe", { "aria-hidden": "true" }, row),
    cardAt: (place) => row.children[place].querySelector(".bj-card"),
    draw({ shoe, seats, moved }) {
      fillRow(shoe);
      shoe.forEach((_, place) => {
        const node = row.children[place];
        node.classList.toggle("bj-gone", place < seats.length);
        node.classList.toggle("bj-latest", moved && place === seats.length - 1);
        setText(node.lastChild, seats[place]);
      });
      row.style.setProperty("--bj-dealt", seats.length);
    },
  };
}

function buildSettings(link) {
  const { most_spots, longest_seed } = link.state;
  const setUp = () => link.send("set_up", { spots: Number(spots.value), seed: seed.value });
  const spots = h("select", { onchange: setUp }, Array.from({ length: most_spots }, (_, i) => h("option", { value: i + 1 }, i + 1)));
  const seed = h("input", { type: "text", autocapitalize: "none", autocomplete: "off", maxlength: longest_seed, oninput: setUp });
  const node = h(".bj-step-settings", {},
    h("label.bj-field", {}, "Spots", spots), h("label.bj-field", {}, "Seed", seed));
  return shownWith(node, (state) => state.settings, (settings) => {
    if (link.waiting) return; // a reply to an earlier key must not undo a later one
    spots.value = settings.spots;
    if (seed.value.trim() !== settings.seed) seed.value = settings.seed;
  });
}

function fly(from, to) {
  if (wantsStillness()) return;
  const [start, end] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  const transform = `translate(${start.x - end.x}px, ${start.y - end.y}px) scale(${start.width / end.width})`;
  to.animate({ transform: [transform, "none"], zIndex: [2, 2] }, { duration: FLIGHT_MS, easing: "ease-in-out" });
}

export function build(link) {
  const [settings, shoe, felt] = [buildSettings(link), buildOpenShoe(), buildFelt()];
  const sentence = h("p.bj-step-sentence", { role: "status" });
  let shown = 0;

  // The slider holds the step that was last asked for, so quick taps add up.
  function go(step) {
    slider.value = step;
    link.send("go", { step: Number(slider.value) });
  }
  const slider = h("input", { type: "range", min: 0, value: 0, "aria-label": "Step", oninput: () => go(slider.value) });
  const back = button("Back", () => go(Number(slider.value) - 1));
  const next = button("Next", () => go(Number(slider.value) + 1), ".bj-primary");

  // The felt draws Riemann's cards first, then each hand's.
  function numberCards(scene) {
    const cards = [scene.dealer, ...scene.spots.flatMap((spot) => spot.hands)].flatMap((hand) => hand.cards);
    const slots = [...felt.node.querySelectorAll(".bj-slot")];
    slots.forEach((slot, place) => (slot.dataset.number = cards[place].beat + 1));
    return slots;
  }

  function draw(state) {
    settings.draw(state);
    slider.max = state.last_step;
    if (!link.waiting) slider.value = state.step;
    back.setAttribute("aria-disabled", state.step === 0);
    next.setAttribute("aria-disabled", state.step === state.last_step);
    setText(sentence, state.sentence);
    shoe.draw(state);
    felt.draw(state.felt);
    for (const slot of numberCards(state.felt)) {
      const latest = state.moved && Number(slot.dataset.number) === state.seats.length;
      slot.classList.toggle("bj-latest", latest);
      if (latest && state.step === shown + 1) fly(shoe.cardAt(state.seats.length - 1), slot);
    }
    shown = state.step;
  }

  const node = h(".bj-box.bj-stack.bj-stepper", { role: "group", "aria-label": "Deal stepper" },
    settings.node, h(".bj-step-controls", {}, back, slider, next), sentence,
    h(".bj-step-table", {}, h(".bj-seat", {}, "The shoe, face up"), shoe.node, felt.node));
  return { node, draw };
}
