// A tap on a term explains it, on the felt. The terms are no Tab stops: for the keyboard, one drawer lists them all.

import { capitalised, h, redrawer } from "../kit.js";
import { drawer } from "./drawers.js";

const WORDS_ON_SHOW = ".bj-felt, .bj-scores";
const NOT_MARKED = "u, button, svg, .bj-cards, .bj-card, .bj-chip, .bj-total, .bj-unseen, .bj-remark, .bj-meaning";
const GAP_PX = 8;

function textsIn(node) {
  if (node.nodeType === Node.TEXT_NODE) return [node];
  return node.matches(NOT_MARKED) ? [] : [...node.childNodes].flatMap(textsIn);
}

function wordMarker(terms) {
  const names = new Map(terms.flatMap(({ name, words }) => words.map((word) => [word.toLowerCase(), name])));
  const longestFirst = [...names.keys()].sort((one, other) => other.length - one.length);
  const anyWord = new RegExp(`\\b(${longestFirst.join("|")})\\b`, "i");
  return (text) => {
    const pieces = text.data.split(anyWord);
    if (pieces.length === 1) return;
    text.replaceWith(...pieces.map((piece, i) => (i % 2 ? h("u", { "data-term": names.get(piece.toLowerCase()) }, piece) : piece)));
  };
}

// Draw it after the felt and the scores. The felt names the term of a picture, such as the shoe, in `data-term`.
export function buildTerms(link, felt) {
  const meaning = h(".bj-meaning", { role: "status" });
  const list = h("dl.bj-terms");
  const node = drawer("Words at the table", list);
  let markWords;
  const drawList = redrawer(list, (all) => {
    markWords = wordMarker(all);
    return all.map((term) => h("div", {}, h("dt", {}, capitalised(term.name)), h("dd", {}, term.meaning)));
  });
  let terms = [];
  let version;
  let explained = null;
  felt.append(meaning);

  // It stays within the felt, so that it never lies over a play.
  function explain(word) {
    const term = terms.find(({ name }) => name === word?.dataset.term);
    explained = term && word;
    meaning.replaceChildren(...(term ? [h("b", {}, capitalised(term.name)), " ", term.meaning] : []));
    if (!term) return;
    const [at, room] = [(word.closest(".bj-prompt") ?? word).getBoundingClientRect(), felt.getBoundingClientRect()];
    const { offsetWidth: width, offsetHeight: height } = meaning;
    const within = (place, most) => `${Math.max(GAP_PX, Math.min(place, most - GAP_PX))}px`;
    const top = at.bottom + height + 2 * GAP_PX <= room.bottom ? at.bottom + GAP_PX : at.top - GAP_PX - height;
    meaning.style.top = within(top - room.top, room.height - height);
    meaning.style.left = within(at.left + at.width / 2 - width / 2 - room.left, room.width - width);
  }

  link.root.addEventListener("click", ({ target }) => {
    const word = target.closest("button") ? null : target.closest("[data-term]");
    explain(word === explained ? null : word);
  });
  link.root.addEventListener("keydown", ({ key }) => key === "Escape" && explain(null));

  return {
    node,
    open() {
      [node.open, node.hidden] = [true, false];
      node.firstChild.focus();
    },
    draw(state) {
      terms = state.terms ?? [];
      node.hidden = !terms.length || (Boolean(state.reset) && !node.open); // a lesson has many set deals
      drawList(terms);
      if (version !== (version = state.version)) explain(null);
      if (terms.length) [...link.root.querySelectorAll(WORDS_ON_SHOW)].flatMap(textsIn).forEach(markWords);
    },
  };
}
