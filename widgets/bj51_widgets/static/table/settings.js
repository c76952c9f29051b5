// The classic table's settings: the presets, the casino's rules, the extras and their link.
// The controls are made once, so that focus stays where it is.

import { buildMenu, buildSwitch, button, h, randomId, setText, shownWith, textSuits } from "../kit.js";
import { drawer } from "./drawers.js";
import { buildRulesLink } from "./rules_link.js";

// Each control is (link, what Python says of it) => { node, draw(what Python now says) }.

function presetButton(link, { name, edge }) {
  const price = h("small", { id: randomId(), "aria-hidden": "true" }, edge);
  const node = button([name, price], () => link.send("preset", { name }));
  node.setAttribute("aria-describedby", price.id);
  return { node, draw: ({ chosen }) => node.setAttribute("aria-pressed", chosen) };
}

function extraSwitch(link, { name, label, about, worth }) {
  const price = h("span.bj-worth");
  const words = h("p.bj-note", { id: randomId() }, `${about} `, price);
  const toggle = buildSwitch(link, (on) => link.send("setting", { name, value: on ? "yes" : "no" }), { "aria-describedby": words.id });
  return {
    node: h(".bj-extra", {}, h("label.bj-field", {}, toggle.node, h("b", {}, label)), words),
    draw({ on, lacks }) {
      toggle.draw(on);
      toggle.node.disabled = Boolean(lacks);
      setText(price, lacks ?? worth);
    },
  };
}

function optionRow(link, { name, label, about, options }) {
  const group = randomId();
  const parts = options.map(({ value }) => {
    const input = h("input", { type: "radio", name: group, onchange: () => link.send("setting", { name, value }) });
    const effect = h("small");
    return { input, effect, node: h("label.bj-option", {}, input, h("b", {}, value), " ", effect) };
  });
  return {
    node: h(".bj-rule", { role: "group", "aria-label": label },
      h("span", {}, textSuits(label), about && h("span.bj-note", {}, about)),
      h(".bj-rule-values", { style: `--bj-values: ${parts.length}` }, parts.map((part) => part.node))),
    draw: (field) => field.options.forEach(({ chosen, effect }, i) => {
      if (!link.waiting) parts[i].input.checked = chosen;
      setText(parts[i].effect, effect);
    }),
  };
}

// The controls of a list whose members never change. `place` says where each one goes.
function controlList(link, control, place) {
  let controls;
  return (items) => {
    controls ??= items.map((item) => {
      const made = control(link, item);
      place(item).append(made.node);
      return made;
    });
    items.forEach((item, i) => controls[i].draw(item));
  };
}

const heading = (title) => h("p.bj-casino-heading", {}, title);

export function settingsDrawer(link) {
  const edge = h("p.bj-edge", { role: "status" });
  const when = h("p.bj-note");
  const presets = h(".bj-presets", { role: "group", "aria-label": "Presets, each with your edge" });
  const [rules, extras, groups] = [h(".bj-stack"), h("div"), new Map()];
  const drawPresets = controlList(link, presetButton, () => presets);
  const drawFields = controlList(link, optionRow, ({ group }) => groups.get(group));
  const drawExtras = controlList(link, extraSwitch, () => extras);
  const cutCard = buildMenu(link, (value) => link.send("setting", { name: "penetration", value }));
  const [cutCardRow, rulesLink] = [h("label.bj-rule", {}, h("span", {}, "Cut card"), cutCard.node), buildRulesLink(link)];
  const prices = h("p.bj-note", {},
    "Under each choice is what it adds to your edge, in jbits for every 100 staked, by the best chart on a fresh shoe. " +
    "A chart never insures, peeks or buys a ticket.");
  const all = h("fieldset.bj-stack", {}, presets, h(".bj-stack", {}, edge, prices, rules), heading("Three extras"), extras);
  const node = drawer("Which casino?", when, all, heading("Share these rules"), rulesLink.node);
  node.open = true;
  return shownWith(node, (state) => state.settings, (settings, { stakes }) => {
    if (stakes.locked && all.contains(document.activeElement)) link.root.focus({ preventScroll: true });
    all.disabled = stakes.locked;
    setText(when, stakes.locked ? "Settings change between rounds." : settings.shoe);
    setText(edge, settings.edge);
    for (const title of settings.groups.filter((each) => !groups.has(each))) {
      groups.set(title, rules.appendChild(h(".bj-rule-group", {}, heading(title))));
    }
    drawPresets(settings.presets);
    drawFields(settings.fields);
    if (!cutCardRow.parentNode) rules.firstChild.append(cutCardRow);
    cutCard.draw(settings.cut_card.options, settings.cut_card.chosen);
    drawExtras(settings.extras);
    rulesLink.draw(settings.query);
  });
}
