// One decision at a time, on the table's own buttons.

import { cardNode } from "../cards.js";
import { drawn, h } from "../kit.js";
import { buildButtons } from "../table/buttons.js";
import { buildScores } from "../table/table.js";
import { buildSlip } from "./slip.js";
import { buildTen } from "./ten.js";

const FACE_DOWN = [{}, {}];

function seat(name, cards, total) {
  return h(".bj-drill-seat", {}, h("p.bj-seat", {}, name),
    h(".bj-cards", {}, cards.map((card) => h(".bj-slot.bj-arriving", {}, cardNode(card.face ? card : null)))),
    h("p", {}, total && h("span.bj-total", {}, total)));
}

// `summary` lies beside Deal.
export function buildHandDrill(link, explain, summary) {
  const send = (request, fields) => (request === "deal" && ten.takesPress()) || link.send(request, fields);
  const buttons = buildButtons(Object.create(link, { send: { value: send } }), explain);
  const ten = buildTen(buttons.deal);
  const [scores, slip] = [buildScores(), buildSlip()];
  const felt = drawn(h(".bj-felt"), ({ dealer = FACE_DOWN, hand = FACE_DOWN, total }) =>
    [seat("Riemann", dealer), seat("You", hand, total), ten.pips]);
  return {
    node: h(".bj-drill-body", {}, scores.node, felt.node, slip.node, ten.finish, buttons.plays,
      h(".bj-drill-foot", {}, summary, buttons.deal)),
    pressEnter: buttons.pressDeal,
    pressKey: buttons.pressKey,
    draw({ hands, chart }) {
      const { dealer, hand, total, verdict, prompt, note } = hands;
      scores.draw(chart?.scores);
      felt.draw({ dealer, hand, total });
      slip.draw({ verdict, prompt, note });
      buttons.draw(hands);
      ten.draw(hands);
      for (const play of buttons.plays.children) play.dataset.mark = verdict?.marks[play.dataset.action] ?? "";
    },
  };
}
