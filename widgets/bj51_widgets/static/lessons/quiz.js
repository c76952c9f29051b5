// Predict, commit, reveal. The choice stays on the page until it is committed.
//
// Until then the question holds back the rest of its lesson. It only says so, with data-passed here and
// data-uncovered on the lesson: each host's own styles do the covering.

import { keep, recall } from "../kept.js";
import { button, h, once, randomId, redrawer, setText } from "../kit.js";

export function build(link) {
  const group = randomId();
  const { prompt, options } = link.state;
  const words = JSON.stringify([prompt, ...options]); // a reworded question is a new one
  const [keptAs, uncoveredAs] = [`question/${words}`, `uncovered/${words}`];
  const rows = options.map(optionRow);
  const hint = h("p.bj-quiz-hint", { hidden: "" }, link.state.hint);
  const verdict = h(".bj-quiz-verdict", { role: "status" });
  let begun = false;
  let revealed = null;
  let committing = false;

  const picked = () => rows.findIndex((row) => row.input.checked);
  const commit = button("Commit", once(() => {
    if (!revealed) return commitTo(picked());
    keep(keptAs, { option: null });
    link.send("again");
  }));
  const askHint = button("Hint", () => showHint(hint.hidden));
  const skip = button("Skip", () => {
    skipIt();
    askHint.focus({ preventScroll: true });
  }, ".bj-quiz-skip");
  const uncoverAll = h("button.bj-quiz-uncover", { type: "button", onclick: uncoverForGood }, "Uncover the whole lesson");

  function showHint(shown) {
    hint.hidden = !shown;
    askHint.setAttribute("aria-expanded", shown);
  }

  const announce = () => node.dispatchEvent(new Event("bj-uncover", { bubbles: true }));

  function pass() {
    if ("passed" in node.dataset) return;
    node.dataset.passed = "";
    announce();
  }

  function uncoverLesson() {
    node.closest("#content, .jp-Notebook")?.setAttribute("data-uncovered", "");
    announce();
  }

  function uncoverForGood() {
    keep(uncoveredAs, true);
    uncoverLesson();
    askHint.focus({ preventScroll: true });
  }

  function skipIt() {
    keep(keptAs, { option: null });
    pass();
  }

  // In a notebook, whoever writes below an open question has gone past it. So their own cells are never covered.
  document.addEventListener("focusin", ({ target }) => {
    const below = node.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
    const writes = target.matches(".jp-Cell .cm-content") && target.closest(".jp-Notebook").contains(node);
    if (writes && below && !("passed" in node.dataset)) skipIt();
  }, { signal: link.closed });

  // Reading goes on at once, though Python may still be on its way.
  function commitTo(option) {
    keep(keptAs, { option });
    committing = true;
    rows.forEach(({ input }, place) => Object.assign(input, { checked: place === option, disabled: true }));
    link.send("commit", { option });
    pass();
  }

  function takeUpKeptAnswer() {
    const kept = recall(keptAs);
    if (Number.isInteger(kept?.option) && rows[kept.option] && !revealed) commitTo(kept.option);
    else if (kept) pass();
    // Jupyter draws a widget before it puts it in the notebook.
    if (recall(uncoveredAs)) new ResizeObserver(uncoverLesson).observe(node);
  }

  function optionRow(text) {
    const input = h("input", { type: "radio", name: group, onchange: () => (commit.disabled = false) });
    const mark = h("b.bj-quiz-mark");
    return { input, mark, node: h("label.bj-quiz-option", {}, input, h("span", {}, text), mark) };
  }
  const drawVerdict = redrawer(verdict, ({ chosen, answer, reason }) =>
    h("p", {}, h("b", {}, chosen === answer ? "Right. " : "Not this time. "), reason));

  function draw(state) {
    const changed = Boolean(revealed) !== Boolean(state.revealed);
    revealed = state.revealed;
    committing &&= link.waiting;
    if (!begun) takeUpKeptAnswer();
    begun = true;
    rows.forEach(({ input, mark, node }, place) => {
      const kind = place === revealed?.answer ? "right" : place === revealed?.chosen ? "wrong" : "";
      if (changed) input.checked = place === revealed?.chosen;
      input.disabled = Boolean(revealed) || committing;
      node.dataset.mark = kind;
      setText(mark, { right: "✓ answer", wrong: "✗ yours" }[kind]);
    });
    drawVerdict(revealed);
    setText(commit, revealed ? "Ask again" : "Commit");
    commit.classList.toggle("bj-primary", !revealed);
    if (changed && !revealed && document.activeElement === commit) rows[0].input.focus();
    commit.disabled = picked() < 0;
    askHint.hidden = Boolean(revealed);
    if (changed) showHint(false);
    if (revealed) pass();
  }

  showHint(false);
  const node = h(".bj-question", {},
    h(".bj-box.bj-stack", {}, h("p.bj-quiz-kicker", {}, "Predict"),
      h("fieldset", {}, h("legend.bj-title", {}, prompt), h(".bj-stack.bj-quiz-options", {}, rows.map((row) => row.node))),
      verdict, h(".bj-row", {}, commit, askHint, skip), hint),
    h(".bj-quiz-cover", {}, h("p", {}, "Commit or skip, and the lesson goes on."), uncoverAll));
  return { node, draw };
}
