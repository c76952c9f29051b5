// The stakes: a row of chips for each spot, or a box where any whole stake is taken.

import { chipNode } from "../cards.js";
import { button, h, randomId, shownWith } from "../kit.js";

const spotLabel = (spot, alone) => h("b", {}, alone ? "Stake" : `Spot ${spot}`);

function chipPicker(link, spot, { chips, jbits }) {
  const group = randomId();
  const alone = jbits.length === 1;
  const inputs = (alone ? chips : [0, ...chips]).map((chip) => h("input", {
    type: "radio", name: group, value: chip,
    "aria-label": chip ? `Stake ${chip} on spot ${spot}` : `Sit out spot ${spot}`,
    onchange: () => link.send("stake", { spot, jbits: String(chip) }),
  }));
  const faces = inputs.map((input) => h("label.bj-pick", {}, input,
    h("span", { "aria-hidden": "true" }, input.value === "0" ? h("span.bj-out", {}, "Sit out") : chipNode(input.value))));
  return {
    node: h(".bj-stake", { role: "radiogroup", "aria-label": `Stake on spot ${spot}` }, spotLabel(spot, alone), faces),
    inputs,
    show: (stake) => inputs.forEach((input) => (input.checked = input.value === stake)),
  };
}

function amountPicker(link, spot, { longest, jbits }) {
  const stake = (typed) => link.send("stake", { spot, jbits: typed });
  const input = h("input", {
    type: "text", inputmode: "numeric", enterkeyhint: "go", maxlength: longest,
    "aria-label": `Stake on spot ${spot}, in jbits`, oninput: () => stake(input.value),
  });
  const picker = { minimum: 1, show: (typed) => input.value === typed || (input.value = typed) };
  const least = button("Min", () => stake(String(picker.minimum)));
  least.ariaLabel = "Minimum";
  const shortcuts = [least, button("Sit out", () => stake("0"))];
  picker.node = h(".bj-stake", { role: "group", "aria-label": `Spot ${spot}` }, spotLabel(spot, jbits.length === 1), input, shortcuts);
  picker.inputs = [input, ...shortcuts];
  return picker;
}

export function buildStakes(link) {
  const node = h(".bj-stakes");
  let pickers = [];
  let kind;
  return shownWith(node, (state) => state.stakes, (stakes) => {
    if (kind !== (kind = `${stakes.jbits.length} ${stakes.chips}`)) {
      pickers = stakes.jbits.map((_, i) => (stakes.chips ? chipPicker : amountPicker)(link, i + 1, stakes));
      node.replaceChildren(...pickers.map((picker) => picker.node));
    }
    // A disabled control drops focus, and the keys with it.
    if (stakes.locked && node.contains(document.activeElement)) link.root.focus({ preventScroll: true });
    pickers.forEach((picker, i) => {
      picker.minimum = stakes.minimum;
      if (!link.waiting) picker.show(stakes.jbits[i]); // a reply to an earlier key must not undo a later one
      picker.inputs.forEach((input) => (input.disabled = stakes.locked));
    });
    node.classList.toggle("bj-locked", stakes.locked);
    node.title = stakes.locked ? "Stakes change between rounds." : "";
  });
}
