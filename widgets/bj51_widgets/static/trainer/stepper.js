// A whole number to give. A phone's number pad has no minus, so there are buttons too.

import { h } from "../kit.js";

export function buildStepper(link, label) {
  const input = h("input", { type: "number", value: "0", required: "", "aria-label": label, onfocus: () => input.select() });
  const step = (sign, name, onclick) => h("button.bj-button", { type: "button", "aria-label": `${label}: one ${name}`, onclick }, sign);
  return {
    node: h("fieldset.bj-number-box", {}, h("legend", {}, label),
      step("−", "less", () => input.stepDown()), input, step("+", "more", () => input.stepUp())),
    input,
    limit: (largest) => ([input.min, input.max] = [-largest, largest]),
    refusal: () => (input.checkValidity() ? null : `${label}: give a whole number from −${input.max} to ${input.max}.`),
    // On a phone the focus would raise a keyboard over the buttons. Nor is it taken from another cell.
    invite() {
      const here = link.root.contains(document.activeElement) || document.activeElement === document.body;
      if (here && matchMedia("(any-hover: hover)").matches) input.focus({ preventScroll: true });
    },
  };
}
