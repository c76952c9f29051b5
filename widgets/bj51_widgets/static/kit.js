// What every widget draws with. Text is only ever written as text, never as HTML.

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== null && value !== undefined && value !== false) node.setAttribute(name, value);
  }
  node.append(...children.flat().filter((child) => child || child === 0));
  return node;
}

// h("p.bj-note", { role: "status" }, "text", childNode, [moreChildren])
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag || "div");
  if (classes.length) node.classList.add(...classes);
  return fill(node, attributes, children);
}

export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(label, onclick, classes = "") {
  return h(`button.bj-button${classes}`, { type: "button", onclick }, label);
}

// A click's handler that lets the second half of a double click pass.
export const once = (onclick) => (event) => event.detail > 1 || onclick();

// A hidden input, whose click() asks for a file. The same file may be chosen again.
export function filePicker(take, attributes) {
  async function onchange() {
    if (input.files.length) await take(input.files[0]);
    input.value = "";
  }
  const input = h("input", { type: "file", hidden: true, onchange, ...attributes });
  return input;
}

// Each of these two shows what Python says, except while a change is on its way there.
export function buildMenu(link, onchange, attributes) {
  const node = h("select", { ...attributes, onchange: () => onchange(node.value) });
  const drawOptions = redrawer(node, (options) => options.map(([value, text]) => h("option", { value }, text)));
  function draw(options, chosen) {
    drawOptions(options);
    if (!link.waiting && node.value !== String(chosen)) node.value = chosen;
  }
  return { node, draw };
}

export function buildSwitch(link, onchange, attributes) {
  const node = h("input.bj-switch", { type: "checkbox", role: "switch", ...attributes, onchange: () => onchange(node.checked) });
  return { node, draw: (on) => link.waiting || (node.checked = on) };
}

// `marked` is the place of the current row.
export function gridNode(head, rows, { classes = "", caption, marked } = {}) {
  return h(`table.bj-grid${classes}`, {}, caption && h("caption.bj-note", {}, caption),
    h("thead", {}, h("tr", {}, head.map((cell) => h("th", { scope: "col" }, cell)))),
    h("tbody", {}, rows.map(([first, ...rest], i) =>
      h("tr", { "aria-current": i === marked && "true" }, h("th", { scope: "row" }, first), rest.map((cell) => h("td", {}, cell))))));
}

// Leaves equal text alone, so that a live region does not say it twice.
export function setText(node, text) {
  if (node.textContent !== (text ?? "")) node.textContent = text ?? "";
}

// setTexts({ title, note }, data) writes data.title and data.note.
export function setTexts(nodes, data) {
  for (const [name, node] of Object.entries(nodes)) setText(node, data?.[name]);
}

// A function of `data` that refills `node` only when the data has changed.
export function redrawer(node, childrenOf) {
  let drawn;
  return (data) => {
    const key = JSON.stringify(data ?? null);
    if (key === drawn) return;
    drawn = key;
    node.replaceChildren(...(data ? [childrenOf(data)].flat().filter(Boolean) : []));
  };
}

// A part that is nothing but what `childrenOf` makes of its data.
export const drawn = (node, childrenOf) => ({ node, draw: redrawer(node, childrenOf) });

// A part that is hidden until `pick` finds something in the state for it to draw.
export function shownWith(node, pick, draw) {
  return {
    node,
    draw(state) {
      node.hidden = !pick(state);
      if (!node.hidden) draw(pick(state), state);
    },
  };
}

// Leaves the same children alone, so that the focus stays where it is.
export function keepChildren(node, children) {
  const same = children.length === node.children.length && children.every((child, place) => child === node.children[place]);
  if (!same) node.replaceChildren(...children);
}

export const textSuits = (words) => words.replace(/[♠♥♦♣]/g, "$&\ufe0e"); // or a phone makes them emoji
export const capitalised = (words) => words[0].toUpperCase() + words.slice(1);
export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
