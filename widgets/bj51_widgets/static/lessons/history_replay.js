// Choose a history, see its verdict, and step through its rounds.

import { button, filePicker, h, redrawer, setTexts } from "../kit.js";
import { buildMeter } from "../meter.js";
import { buildFelt } from "../table/felt.js";

const OUTCOMES = {
  agrees: { sign: "✓", colour: "var(--bj-good)" },
  unproven: { sign: "?", colour: "var(--bj-muted)" },
  differs: { sign: "✗", colour: "var(--bj-bad)" },
};

export function build(link) {
  async function open(file) {
    // Python hears even of a file that cannot be sent, so that it withdraws the last one's verdict.
    const data = file.size > link.state.limit ? null : await file.arrayBuffer().catch(() => null);
    link.send("open", { name: file.name, size: file.size }, data ? [data] : []);
  }
  // The slider runs ahead of Python, so that quick taps add up.
  function step(by) {
    slider.stepUp(by);
    go();
  }
  const go = () => link.send("go", { round: slider.valueAsNumber });

  const input = filePicker(open);
  const slider = h("input", { type: "range", min: 1, "aria-label": "Round", onchange: go });
  const meter = buildMeter(link);
  const verdict = h(".bj-stack.bj-check-verdict", { role: "status" });
  const drawVerdict = redrawer(verdict, ({ name, outcome, text, detail }) => [
    h("p", {}, h("b", {}, `${OUTCOMES[outcome].sign} ${name}`), `\n${text}`),
    detail && h("code.bj-note", {}, detail),
  ]);
  const felt = buildFelt();
  const [sentence, forgery] = [h("p", { "aria-live": "polite" }), h("p.bj-check-verdict", { "aria-live": "polite" })];
  const rounds = h(".bj-stack", { hidden: "" },
    h(".bj-row.bj-replay-steps", {}, button("Back", () => step(-1)), slider, button("Next", () => step(1))),
    felt.node, sentence, h(".bj-row", {}, button("Forge this round", () => link.send("forge"))), forgery);

  return {
    node: h(".bj-box.bj-stack.bj-history-replay", {},
      h(".bj-row", {},
        button("Choose a history", () => input.click(), ".bj-primary"),
        button("Use a sample", () => link.send("sample")), input),
      link.alert, meter.node, verdict, rounds),
    draw(state) {
      meter.draw(state.progress);
      drawVerdict(state.verdict);
      verdict.style.borderColor = OUTCOMES[state.verdict?.outcome]?.colour ?? "";
      rounds.hidden = !state.round;
      if (!state.round) return;
      slider.max = state.round.of;
      if (!link.waiting) slider.value = state.round.number;
      felt.draw(state.round.felt);
      setTexts({ sentence, forgery }, state.round);
    },
  };
}
