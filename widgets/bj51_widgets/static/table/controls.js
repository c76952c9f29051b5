// The action buttons and the stakes. Buttons are made once and kept, so that focus is never lost.

import { chipNode } from "../cards.js";
import { button, h, randomId, setText } from "../kit.js";

const DOUBLE_CLICK_MS = 600;
const PAUSE_MS = 300;

export function buildActions(link) {
  const why = h("p.bj-why", { role: "status" });
  const buttons = {};
  let state;
  let actedAt = -Infinity;
  let byKeyboard = false;
  let unpause;

  // The reply comes faster than a double click's second half, so the version alone cannot stop that.
  const pauseLeft = () => actedAt + PAUSE_MS - performance.now();
  function press(action, event) {
    const reason = state.buttons[action];
    setText(why, reason);
    const repeated = event.detail > 1 && performance.now() - actedAt < DOUBLE_CLICK_MS;
    if (reason || repeated || link.waiting && sentVersion === state.version || pauseLeft() > 0) return;
    actedAt = performance.now();
    byKeyboard = event.detail === 0;
    sentVersion = state.version;
    link.send(action === "deal" ? "deal" : "act", { action, version: state.version });
    enable();
  }
  let sentVersion = null;

  function make(action) {
    const node = button(action[0].toUpperCase() + action.slice(1), (event) => press(action, event), ".bj-action");
    node.dataset.action = action;
    node.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
    node.addEventListener("focus", () => setText(why, state.buttons[action]));
    return (buttons[action] = node);
  }
  // aria-disabled, not disabled: the button keeps focus, and a tap on it can say why.
  function enable() {
    const paused = pauseLeft() > 0;
    for (const [action, node] of Object.entries(buttons)) {
      const reason = state.buttons[action];
      node.hidden = reason === undefined;
      node.classList.toggle("bj-off", Boolean(reason));
      node.setAttribute("aria-disabled", Boolean(reason) || paused);
      node.title = reason ?? "";
    }
    clearTimeout(unpause);
    if (paused) unpause = setTimeout(enable, pauseLeft());
  }

  const insurance = h(".bj-insurance", { role: "group", "aria-label": "Insurance" },
    h("p", {}, h("b", {}, "Insurance pays 2 to 1"), " if Riemann has blackjack."), make("insure"), make("decline"));
  const plays = h(".bj-actions", { role: "group", "aria-label": "Actions" },
    ["deal", "hit", "stand", "double", "split", "surrender"].map(make));

  return {
    node: h(".bj-controls", {}, insurance, plays, why),
    draw(next) {
      const moved = next.version !== state?.version;
      const focused = Object.keys(buttons).find((action) => buttons[action] === document.activeElement);
      state = next;
      if (!link.waiting) sentVersion = null;
      insurance.hidden = !("insure" in state.buttons);
      plays.dataset.surrender = "surrender" in state.buttons;
      enable();
      if (moved) setText(why, "");
      const left = focused && state.buttons[focused] !== null;
      if (moved && left && (byKeyboard || buttons[focused].hidden)) {
        const first = Object.keys(state.buttons).find((action) => state.buttons[action] === null);
        buttons[first]?.focus({ preventScroll: true });
      }
    },
  };
}

function chipPicker(link, spot, chips) {
  const group = randomId();
  const inputs = [0, ...chips].map((jbits) => h("input", {
    type: "radio", name: group, value: jbits,
    "aria-label": jbits ? `Stake ${jbits} on spot ${spot}` : `Sit out spot ${spot}`,
    onchange: () => link.send("stake", { spot, jbits: String(jbits) }),
  }));
  const faces = inputs.map((input) => h("label.bj-pick", {}, input,
    h("span", { "aria-hidden": "true" }, input.value === "0" ? h("span.bj-out", {}, "Sit out") : chipNode(input.value))));
  return {
    node: h(".bj-stake", { role: "radiogroup", "aria-label": `Stake on spot ${spot}` }, h("b", {}, `Spot ${spot}`), faces),
    inputs,
    show: (jbits) => inputs.forEach((input) => (input.checked = input.value === String(jbits))),
  };
}

function amountPicker(link, spot) {
  const stake = (jbits) => link.send("stake", { spot, jbits });
  const input = h("input", {
    type: "text", inputmode: "numeric", maxlength: 20, "aria-label": `Stake on spot ${spot}, in jbits`,
    oninput: () => stake(input.value),
  });
  const picker = { minimum: 1, show: (jbits) => input.value === String(jbits) || (input.value = jbits) };
  const shortcuts = [button("Minimum", () => stake(String(picker.minimum))), button("Sit out", () => stake("0"))];
  picker.node = h(".bj-stake", { role: "group", "aria-label": `Spot ${spot}` }, h("b", {}, `Spot ${spot}`), input, shortcuts);
  picker.inputs = [input, ...shortcuts];
  return picker;
}

export function buildStakes(link) {
  const list = h(".bj-stakes");
  const problem = h("p.bj-problem", { role: "status" });
  const warning = h("p");
  const batch = h(".bj-batch", {}, warning, button("Take a fresh batch", () => link.send("fresh_batch"), ".bj-primary"));
  let pickers = [];
  let kind;
  return {
    node: h(".bj-betting", {}, batch, list, problem),
    draw({ stakes, fresh_batch }) {
      if (batch.contains(document.activeElement) && !fresh_batch) batch.closest(".bj-widget").focus();
      batch.hidden = !fresh_batch;
      setText(warning, fresh_batch);
      list.hidden = !stakes;
      setText(problem, fresh_batch ? "" : stakes?.problem);
      if (!stakes) return;
      if (kind !== (kind = `${stakes.jbits.length} ${stakes.chips}`)) {
        pickers = stakes.jbits.map((_, i) => (stakes.chips ? chipPicker(link, i + 1, stakes.chips) : amountPicker(link, i + 1)));
        list.replaceChildren(...pickers.map((picker) => picker.node));
      }
      pickers.forEach((picker, i) => {
        picker.minimum = stakes.minimum;
        if (!link.waiting) picker.show(stakes.jbits[i]); // a reply to an earlier key must not undo a later one
        picker.inputs.forEach((input) => (input.disabled = stakes.locked));
      });
      list.classList.toggle("bj-locked", stakes.locked);
      list.title = stakes.locked ? "Stakes change between rounds." : "";
    },
  };
}
