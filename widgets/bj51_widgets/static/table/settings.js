// The classic table's settings. The controls are made once, so that focus stays where it is.

import { h, randomId, setText } from "../kit.js";
import { drawer } from "./drawers.js";

export function settingsDrawer(link) {
  const edge = h("p.bj-title", { role: "status" });
  const locked = h("p.bj-problem", {}, "Settings change between rounds.");
  const fields = h(".bj-settings");
  const node = drawer("Settings", edge, locked, fields, h("p.bj-note", {},
    "Each figure is what that choice adds to your edge, in points of a percent, with the best chart by totals " +
    "on a fresh shoe. That chart never insures. A change starts a new shoe."));
  node.open = true;
  const options = new Map();

  function makeField(field) {
    const group = randomId();
    return h("fieldset", {}, h("legend", {}, field.label.replace("♣", "♣\ufe0e")), field.options.map(({ value }) => {
      const input = h("input", {
        type: "radio", name: group, onchange: () => link.send("setting", { name: field.name, value }),
      });
      const effect = h("small");
      options.set(`${field.name} ${value}`, { input, effect });
      return h("label.bj-option", {}, input, h("b", {}, value), " ", effect);
    }));
  }
  return {
    node,
    draw({ settings, stakes }) {
      node.hidden = !settings;
      if (!settings) return;
      if (!options.size) fields.append(...settings.fields.map(makeField));
      setText(edge, settings.edge);
      locked.hidden = !stakes.locked;
      for (const field of settings.fields) {
        for (const option of field.options) {
          const { input, effect } = options.get(`${field.name} ${option.value}`);
          if (!link.waiting) input.checked = option.chosen;
          input.disabled = stakes.locked;
          setText(effect, option.effect);
        }
      }
    },
  };
}
