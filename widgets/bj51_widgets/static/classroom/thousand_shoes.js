// Under each choice of a review, a button that replays it. The one figure moves to the choice that asked.

import { buttonRow } from "../choices.js";
import { button, capitalised, h } from "../kit.js";
import { buildMeter } from "../meter.js";
import { buildSettling } from "../plots/settling.js";

export function buildThousandShoes(link) {
  const [settling, meter, plays] = [buildSettling(), buildMeter(link), h("div")];
  const results = h(".bj-stack", {}, settling.tally, settling.plot, settling.finding);
  const node = h(".bj-stack.bj-figure.bj-shoes", {}, plays, h(".bj-metered", {}, results, meter.node));
  const places = new Map();
  let row;

  function moveTo({ holder, offer, choice }, { actions, action }) {
    const focused = document.activeElement === offer;
    row = buttonRow("In the same 1,000 shoes, with best play after it", actions.map(capitalised), (place) =>
      link.send("replay", { ...choice, action: actions[place] }));
    plays.replaceChildren(row.node);
    holder.append(node);
    if (!focused) return;
    row.node.querySelectorAll("button")[actions.indexOf(action)].focus({ preventScroll: true });
    node.scrollIntoView({ block: "nearest" });
  }

  function close() {
    const offer = node.contains(document.activeElement) ? node.previousSibling : null;
    node.remove();
    offer?.focus();
  }

  return {
    underChoice(deal, step) {
      const choice = { deal, step };
      const offer = button("Replay over 1,000 shoes", () => link.send("replay", choice));
      const holder = h(".bj-shoes-place", {}, offer);
      places.set(`${deal} ${step}`, { holder, offer, choice });
      return holder;
    },
    draw({ replay, progress }) {
      if (!replay) return close();
      const place = places.get(replay.key);
      if (node.parentNode !== place.holder) moveTo(place, replay);
      row.press(replay.actions.indexOf(replay.action));
      meter.draw(progress);
      results.style.visibility = replay.figure ? "" : "hidden"; // it keeps its room
      if (replay.figure) settling.draw(replay.figure);
    },
  };
}
