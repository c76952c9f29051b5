// The Shoe drill: the table's own felt and buttons, a discard tray, and beside them the record.

import { button, drawn, gridNode, h, setText } from "../kit.js";
import { buildMeter } from "../meter.js";
import { buildButtons } from "../table/buttons.js";
import { buildFelt } from "../table/felt.js";
import { buildScores } from "../table/table.js";
import { buildSlip } from "./slip.js";
import { buildStepper } from "./stepper.js";
import { buildFinish, missList, relabel } from "./ten.js";

const buildTray = () => drawn(h(".bj-discards", { role: "img" }), ({ filled, lines, caption }) =>
  ["Discards", h(".bj-tray-box", { style: `--bj-filled:${filled};--bj-lines:${lines}` }), h("span", {}, caption)]);

function buildRecord() {
  return drawn(h("section.bj-sheet.bj-stack.bj-shoe-record", { "aria-label": "Your shoes" }), ({ finished, scores, misses, plays }) => [
    h("h2.bj-title", {}, "Your shoes"),
    h("p", {}, `Finished under these rules: ${finished}. Right so far: `,
      scores.map(({ label, value }) => `${label.toLowerCase()} ${value}`).join(", "), "."),
    misses.length && missList(misses),
    h("h2.bj-title", {}, "Index plays to know"),
    h("p.bj-note", {}, "Follow the chart except for these, the most useful first. A tick is one that you have made three times running."),
    gridNode(["Play", "True count"], plays)]);
}

export function buildShoeDrill(link, explain) {
  const send = (request, fields) => link.send("shoe", { action: request, ...fields });
  const buttons = buildButtons(Object.create(link, { send: { value: send } }), explain);
  const felt = buildFelt({ offers: buttons.offers });
  const [scores, slip, tray, finish, record] = [buildScores(), buildSlip(), buildTray(), buildFinish(), buildRecord()];
  const [count, meter] = [buildStepper(link, "Running count"), buildMeter(link, { stop: false })];
  const asking = h(".bj-steppers", {}, count.node, button("Check", check, ".bj-action.bj-primary"));
  const spoken = h("p.bj-unseen", { role: "status" });
  buttons.tickets.setAttribute("aria-label", "Your bet");
  felt.node.append(tray.node, meter.node);
  let shoe;

  function check() {
    explain(count.refusal());
    if (count.refusal()) return;
    link.root.focus({ preventScroll: true });
    send("count", { number: count.input.valueAsNumber, version: shoe.version });
  }

  return {
    node: h(".bj-drill-body.bj-shoe-drill", {}, scores.node, felt.node, spoken, slip.node, finish.node, buttons.plays, asking,
      h(".bj-drill-foot", {}, buttons.tickets, buttons.deal)),
    record: record.node,
    keys: ({ controls: { plays, answers, tickets } }) =>
      ({ controls: { plays, answers: tickets.length ? [...answers, { key: tickets.map(({ key }) => key).join(" "), name: "bet" }] : answers } }),
    pressEnter: () => (shoe.phase === "count" ? check() : buttons.pressDeal()),
    pressKey: buttons.pressKey,
    draw(state) {
      const moved = state.shoe.version !== shoe?.version;
      shoe = state.shoe;
      const { verdict, prompt, note, phase } = shoe;
      scores.draw(shoe.scores);
      felt.draw(shoe.felt);
      tray.draw(shoe.tray);
      tray.node.setAttribute("aria-label", shoe.tray.label);
      meter.draw(shoe.progress);
      setText(spoken, shoe.spoken);
      slip.draw({ verdict, prompt, note });
      finish.draw(shoe.finish);
      record.draw(shoe.record);
      buttons.tickets.hidden = Boolean(shoe.deal_label);
      buttons.deal.hidden = !shoe.deal_label;
      relabel(buttons.deal, shoe.deal_label ?? "Deal");
      asking.hidden = phase !== "count";
      buttons.plays.hidden = phase === "count";
      buttons.draw(shoe);
      if (moved && phase === "count") {
        count.limit(shoe.largest);
        count.input.value = shoe.known_count;
        count.invite();
      }
    },
  };
}
