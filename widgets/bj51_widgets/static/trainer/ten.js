// A set of ten: a pip for each answer, and after the last one's verdict, the finish.

import { drawn, h, redrawer, setText } from "../kit.js";

export const missList = (misses) =>
  h("ul.bj-misses", {}, misses.map(({ what, price }) => h("li", {}, h("b", {}, what), ` ${price}`)));

// It takes the place of a drill's felt and slip.
export const buildFinish = () => drawn(h(".bj-sheet.bj-finish", { role: "status", tabindex: "0" }), ({ title, note, misses }) =>
  [h("p.bj-title", {}, title), h("p", {}, note), misses.length && missList(misses)]);

export function relabel(button, label) {
  setText(button.querySelector("span") ?? button, label);
  button.setAttribute("aria-label", label);
}

// `deal` is the drill's Deal button, which also leads to the finish and on from it.
export function buildTen(deal) {
  const [pips, finish] = [h(".bj-pips", { role: "img" }), buildFinish()];
  const drawPips = redrawer(pips, ({ size, marks }) => Array.from({ length: size }, (_, place) =>
    h("span", { "data-right": String(marks[place]) }, { true: "✓", false: "✗" }[marks[place]])));
  let ten, stage, version; // a whole set is "due" its finish, then that is "shown", then "left"

  function show() {
    const marks = stage === "left" ? [] : ten.marks;
    drawPips({ size: ten.size, marks });
    pips.setAttribute("aria-label", `This set: ${marks.length} of ${ten.size} answered, ${marks.filter(Boolean).length} right`);
    finish.draw(stage === "shown" ? ten.finish : null);
    relabel(deal, { due: "Finish", shown: "Ten more" }[stage] ?? "Deal");
  }

  return {
    pips,
    finish: finish.node,
    // Whether this press of Deal was for the finish, so that nothing is to be dealt.
    takesPress() {
      stage = { due: "shown", shown: "left" }[stage] ?? stage;
      show();
      return stage === "shown";
    },
    draw(drill) {
      ten = drill.ten ?? { size: 0, marks: [] };
      if (version !== (version = drill.version)) stage = ten.finish ? "due" : null;
      show();
    },
  };
}
