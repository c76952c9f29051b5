// Predict, commit, reveal. The choice stays on the page until it is committed.

import { button, h, randomId, redrawer, setText } from "../kit.js";

export function build(link) {
  const group = randomId();
  const legend = h("legend.bj-title");
  const options = h(".bj-stack.bj-quiz-options");
  const hint = h("p.bj-quiz-hint", { hidden: "" });
  const verdict = h(".bj-quiz-verdict", { role: "status" });
  let rows = null;
  let revealed = null;

  const picked = () => rows.findIndex((row) => row.input.checked);
  const commit = button("Commit", (event) => {
    if (event.detail > 1) return; // the second half of a double click would hide the answer again
    if (revealed) link.send("again");
    else link.send("commit", { option: picked() });
  });
  const askHint = button("Hint", () => {
    hint.hidden = !hint.hidden;
    askHint.setAttribute("aria-expanded", !hint.hidden);
  });
  askHint.setAttribute("aria-expanded", false);

  function optionRow(text) {
    const input = h("input", { type: "radio", name: group, onchange: () => (commit.disabled = false) });
    const mark = h("b.bj-quiz-mark");
    return { input, mark, node: h("label.bj-quiz-option", {}, input, h("span", {}, text), mark) };
  }
  const drawVerdict = redrawer(verdict, ({ chosen, answer, reason }) =>
    h("p", {}, h("b", {}, chosen === answer ? "Right. " : "Not this time. "), reason));

  function draw(state) {
    if (!rows) {
      rows = state.options.map(optionRow);
      options.append(...rows.map((row) => row.node));
    }
    const changed = Boolean(revealed) !== Boolean(state.revealed);
    revealed = state.revealed;
    setText(legend, state.prompt);
    setText(hint, state.hint);
    rows.forEach(({ input, mark, node }, place) => {
      const kind = place === revealed?.answer ? "right" : place === revealed?.chosen ? "wrong" : "";
      if (changed) input.checked = place === revealed?.chosen;
      input.disabled = Boolean(revealed);
      node.dataset.mark = kind;
      setText(mark, { right: "✓ answer", wrong: "✗ yours" }[kind]);
    });
    drawVerdict(revealed);
    setText(commit, revealed ? "Ask again" : "Commit");
    commit.classList.toggle("bj-primary", !revealed);
    if (changed && !revealed && document.activeElement === commit) rows[0].input.focus();
    commit.disabled = picked() < 0;
    askHint.hidden = Boolean(revealed);
    if (changed) {
      hint.hidden = true;
      askHint.setAttribute("aria-expanded", false);
    }
  }

  const node = h(".bj-box.bj-stack.bj-question", {},
    h("p.bj-quiz-kicker", {}, "Predict"), h("fieldset", {}, legend, options), verdict,
    h(".bj-row", {}, commit, askHint), hint);
  return { node, draw };
}
