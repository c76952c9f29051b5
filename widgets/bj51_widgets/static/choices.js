// Controls that the lessons on values and charts share. Each is made once, so that it keeps the focus.

import { button, h, setText } from "./kit.js";

const VALUE_FACES = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10"];
const HALF = 5; // columns, as choices.css counts them too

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

// A table of squares under the up cards. Ten buttons abreast are too narrow for a finger, so a phone shows
// a table of buttons half at a time. square(cell, row, column) makes each, from chart_grid.py's grid_of().
export function squaresTable(caption, { ups, rows }, square) {
  const head = h("tr", {}, h("td"), ups.map((up) => h("th", { scope: "col" }, up)));
  const line = (row) =>
    h("tr", {}, h("th", { scope: "row" }, row.label), row.cells.map((cell, column) => h("td", {}, square(cell, row, column))));
  const table = h("table.bj-squares", {}, h("caption", {}, caption), h("thead", {}, head), h("tbody", {}, rows.map(line)));
  if (table.querySelector("button.bj-square")) {
    const halves = [ups.slice(0, HALF), ups.slice(HALF)].map((half, place) =>
      button(`Against ${half[0]} to ${half.at(-1)}`, () => showHalf(table, place)));
    table.caption.append(h(".bj-choice-options.bj-halves", {}, halves));
    showHalf(table, 0);
    moveByArrows(table);
  }
  return table;
}

function showHalf(table, half) {
  table.dataset.half = half;
  table.querySelectorAll(".bj-halves button").forEach((each, place) => each.setAttribute("aria-pressed", place === half));
  restOn(table, [...table.querySelectorAll("button.bj-square")].find((square) => halfOf(square) === half));
}

const halfOf = (square) => Number(square.closest("td").cellIndex > HALF);

// A table's squares are one tab stop.
function restOn(table, chosen) {
  for (const square of table.querySelectorAll("button.bj-square")) square.tabIndex = square === chosen ? 0 : -1;
}

// Brings a square's half of its table into view, and gives it the focus.
export function focusSquare(square) {
  if (!square) return;
  showHalf(square.closest("table"), halfOf(square));
  square.focus();
}

// `cell` is chart_grid.py's square().
export function paintPlay(cell, node = h("span.bj-square")) {
  setText(node, cell.letters);
  node.style.background = cell.tint;
  node.title = cell.play;
  node.classList.toggle("bj-marked", cell.marked);
  return node;
}

// What the letters in these rows of a chart stand for.
export function playKey(rows) {
  const meanings = new Set(rows.flatMap((row) => row.cells.filter(Boolean).map((cell) => `${cell.letters}\u00a0=\u00a0${cell.play}`)));
  return `${[...meanings].sort().join("; ")}.`;
}

// Lets the arrow keys move among a table's squares.
function moveByArrows(table) {
  const squares = [...table.querySelectorAll("button.bj-square")];
  const row = (square) => square.closest("tr").rowIndex;
  const column = (square) => square.closest("td").cellIndex;
  table.addEventListener("focusin", ({ target }) => squares.includes(target) && restOn(table, target));
  table.addEventListener("keydown", (event) => {
    const from = event.target;
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!step || !squares.includes(from)) return;
    event.preventDefault();
    if (event.key === "ArrowLeft" || event.key === "ArrowRight") return focusSquare(squares[squares.indexOf(from) + step]);
    const distance = (to) => 100 * Math.abs(row(to) - row(from)) + Math.abs(column(to) - column(from));
    const beyond = squares.filter((to) => Math.sign(row(to) - row(from)) === step);
    focusSquare(beyond.sort((one, other) => distance(one) - distance(other))[0]);
  });
}
