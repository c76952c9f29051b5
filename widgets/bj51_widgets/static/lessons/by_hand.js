// One case of an exercise at a time, with a box for its answer.

import { button, h, setText } from "../kit.js";

export function build(link) {
  const [place, question, verdict] = [h("p.bj-quiz-kicker"), h("span.bj-title"), h("p.bj-quiz-verdict", { role: "status" })];
  const typed = h("input", { type: "text", maxlength: 100, autocomplete: "off", autocapitalize: "off", required: "" });
  const submit = h("button.bj-button.bj-primary", { type: "submit" });
  const show = button("Show the answer", () => {
    link.send("show");
    submit.focus();
  }, ".bj-quiz-skip");
  let settled = false;

  function onsubmit(event) {
    event.preventDefault();
    if (link.waiting) return;
    link.send(settled ? "next" : "answer", { typed: typed.value });
  }

  function draw(state) {
    if (settled && !state.settled) {
      typed.value = "";
      typed.focus();
    }
    settled = typed.readOnly = show.hidden = state.settled;
    setText(place, `Try it by hand · ${state.case}`);
    setText(question, state.question);
    setText(verdict, state.verdict);
    setText(submit, settled ? "Next case" : "Check");
  }

  const node = h("form.bj-box.bj-stack.bj-by-hand", { onsubmit },
    place, h("label.bj-stack", { "aria-live": "polite" }, question, typed), verdict, h(".bj-row", {}, submit, show));
  return { node, draw };
}
