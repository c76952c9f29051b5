// Controls that the lessons on values and charts share. Each is made once, so that it keeps the focus.

import { button, h, setText } from "../kit.js";

const VALUE_FACES = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10"];

// A labelled row of buttons. press(place) shows which one is chosen.
export function buttonRow(label, options, onchoose) {
  const buttons = options.map((option, place) => button(option, () => onchoose(place)));
  const title = h("span.bj-note", { "aria-hidden": "true" }, label);
  return {
    node: h(".bj-choice", { role: "group", "aria-label": label }, title, h(".bj-choice-options", {}, buttons)),
    title,
    press: (chosen) => buttons.forEach((each, place) => each.setAttribute("aria-pressed", place === chosen)),
  };
}

// Ace to ten. onpick gets the value, with the ace as 1.
export function valuePicker(label, onpick) {
  const row = buttonRow(label, VALUE_FACES, (place) => onpick(place + 1));
  row.node.classList.add("bj-value-picker");
  return row;
}

// A table of squares under the up cards.
export function squaresTable(caption, ups, rows) {
  const head = h("tr", {}, h("td"), ups.map((up) => h("th", { scope: "col" }, up)));
  return h("table.bj-squares", {}, h("caption", {}, caption), h("thead", {}, head), h("tbody", {}, rows));
}

export function squaresRow(label, contents) {
  return h("tr", {}, h("th", { scope: "row" }, label), contents.map((content) => h("td", {}, content)));
}

// `cell` is one of chart_grid.grid()'s.
export function paintPlay(node, cell) {
  setText(node, cell.letters);
  node.style.background = cell.tint;
  node.title = cell.play;
  node.classList.toggle("bj-marked", cell.marked);
  return node;
}

// What the letters in these rows of a chart stand for.
export function playKey(rows) {
  const meanings = new Set(rows.flatMap((row) => row.cells.map((cell) => `${cell.letters}\u00a0=\u00a0${cell.play}`)));
  return `${[...meanings].sort().join("; ")}.`;
}

// Makes a table's squares one tab stop, with the arrow keys to move among them.
export function moveByArrows(table) {
  const squares = [...table.querySelectorAll("button.bj-square")];
  const row = (square) => square.closest("tr").rowIndex;
  const column = (square) => square.closest("td").cellIndex;
  const rest = (on) => squares.forEach((square) => (square.tabIndex = square === on ? 0 : -1));
  rest(squares[0]);
  table.addEventListener("focusin", ({ target }) => squares.includes(target) && rest(target));
  table.addEventListener("keydown", (event) => {
    const from = event.target;
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!step || !squares.includes(from)) return;
    event.preventDefault();
    if (event.key === "ArrowLeft" || event.key === "ArrowRight") return squares[squares.indexOf(from) + step]?.focus();
    const distance = (to) => 100 * Math.abs(row(to) - row(from)) + Math.abs(column(to) - column(from));
    const beyond = squares.filter((to) => Math.sign(row(to) - row(from)) === step);
    beyond.sort((one, other) => distance(one) - distance(other))[0]?.focus();
  });
}
