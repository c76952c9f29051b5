import { button, h, setText } from "../kit.js";
import { caseFelt, caseValues } from "./case.js";
import { valuePicker } from "../choices.js";

const PLACES = ["spot 1’s first card", "spot 1’s second card", "spot 2’s first card", "spot 2’s second card", "the up card"];

export function build(link) {
  let selected = 2;
  const holders = PLACES.map((_, place) => h("button.bj-card-button", { type: "button", onclick: () => select(place) }));
  const felt = caseFelt(holders);
  const picker = valuePicker("Card values", (value) => link.send("pick", { place: selected, value }));
  const toggle = button("", () => link.send("show", { shown: !link.state.shown }), ".bj-primary");
  const values = caseValues();

  function select(chosen) {
    selected = chosen;
    holders.forEach((holder, place) => {
      holder.setAttribute("aria-pressed", place === selected);
      holder.setAttribute("aria-label", `Change ${PLACES[place]}: ${holder.firstChild.getAttribute("aria-label")}`);
    });
    setText(picker.title, `Change ${PLACES[selected]} to`);
    picker.node.setAttribute("aria-label", picker.title.textContent);
  }

  return {
    node: h(".bj-box.bj-case", {}, h(".bj-stack", {}, felt.node, picker.node, link.alert), h(".bj-stack", {}, toggle, values.node)),
    draw(state) {
      felt.draw(state);
      values.draw(state);
      setText(toggle, state.shown ? "Hide spot 2" : "Show spot 2");
      select(selected);
    },
  };
}
