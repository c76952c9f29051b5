// What the parts of the teacher's board are made of.

import { buildMenu, button, h, once } from "../kit.js";

export const field = (label, control) => h("label.bj-class-field", {}, h("b", {}, label), control);

export const TYPED = { type: "text", autocomplete: "off", autocapitalize: "none", spellcheck: "false" };

export const fold = (summary, ...children) =>
  h("details.bj-class-fold", {}, h("summary", {}, summary), h(".bj-stack", {}, children));

export function foldedForm(summary, verb, submit, ...fields) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return fold(summary, h("form.bj-stack", { onsubmit }, fields, h("div", {}, h("button.bj-button.bj-primary", {}, verb))));
}

// Each of these two shows what Python says, except while a change is on its way there.
export function buildTick(link, label, onchange) {
  const box = h("input", { type: "checkbox", onchange: () => onchange(box.checked) });
  return {
    node: h("label.bj-field", {}, box, label),
    draw(on) {
      if (!link.waiting) box.checked = on;
    },
  };
}

export function buildMenuField(link, label, onchange) {
  const menu = buildMenu(link, onchange);
  const node = field(label, menu.node);
  return {
    node,
    draw(options, chosen) {
      node.hidden = options.length < 2;
      menu.draw(options, chosen);
    },
  };
}

// Asks before something that cannot be undone.
export function ask(link, question, verb, proceed) {
  const dialog = h("dialog.bj-box.bj-class-ask", { "aria-label": verb, onclose: () => dialog.remove() },
    h("p", {}, question),
    h(".bj-row", {},
      button("Cancel", () => dialog.close()),
      button(verb, once(() => {
        dialog.close();
        proceed();
      }), ".bj-primary")));
  link.root.append(dialog);
  dialog.showModal();
}
