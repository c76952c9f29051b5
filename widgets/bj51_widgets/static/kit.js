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

export function gridNode(head, rows, marked = -1) {
  return h("table.bj-grid", {},
    h("thead", {}, h("tr", {}, head.map((cell) => h("th", { scope: "col" }, cell)))),
    h("tbody", {}, rows.map(([first, ...rest], i) =>
      h("tr", { "aria-current": i === marked && "true" }, h("th", { scope: "row" }, first), rest.map((cell) => h("td", {}, cell))))));
}

// Leaves equal text alone, so that a live region does not say it twice.
export function setText(node, text) {
  if (node.textContent !== (text ?? "")) node.textContent = text ?? "";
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

export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
