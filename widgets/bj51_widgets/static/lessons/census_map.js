import { button, h, redrawer, setText } from "../kit.js";
import { caseFelt, caseValues } from "./case.js";
import { focusSquare, moveByArrows, squaresRow, squaresTable } from "../choices.js";

export function build(link) {
  let opened;
  const squares = new Map();
  const squareOf = ({ hand, up }) => squares.get(`${hand} ${up}`);
  const open = ({ hand, up }, place) => link.send("open", { hand, up, case: place });
  const close = () => {
    focusSquare(squareOf(opened));
    link.send("close");
  };

  const title = h("p.bj-title");
  const note = h("p.bj-note");
  const cases = h("select", { onchange: () => open(opened, cases.selectedIndex) });
  const drawCases = redrawer(cases, (options) => options.map((text) => h("option", { value: text }, text)));
  const felt = caseFelt(Array.from({ length: 5 }, () => h("span")));
  const values = caseValues();
  const taken = h("span.bj-note", { role: "status" });
  const taking = h(".bj-row", {}, button("Add to my deals", (event) => event.detail > 1 || link.send("take"), ".bj-primary"), taken);
  // It opens under its own row, so that on a phone it is where the finger is.
  const drawer = h("tr.bj-census-drawer", { onkeydown: (event) => event.key === "Escape" && close() },
    h("td", { colspan: 11 }, h(".bj-case", {},
      h(".bj-stack", {}, h(".bj-row", {}, title, button("Close", close)), felt.node,
        h("label.bj-field", {}, "Spot 2 holds", cases), note, taking),
      values.node)));
  const node = h(".bj-box.bj-stack.bj-census");

  function square(row, cell, up) {
    if (!cell.text) return null;
    const where = { hand: row.hand, up: cell.up };
    const label = `${row.label} against ${up}: changes ${cell.text}% of the time`;
    const onclick = () => (opened && squareOf(opened) === made ? close() : open(where, 0));
    const made = h("button.bj-square", { type: "button", title: label, "aria-label": label, onclick }, cell.text);
    made.style.setProperty("--bj-share", cell.share);
    squares.set(`${where.hand} ${where.up}`, made);
    return made;
  }

  function makeMap({ ups, rows }) {
    const table = squaresTable("How often spot 2 changes the play, %", ups,
      rows.map((row) => squaresRow(row.label, row.cells.map((cell, column) => square(row, cell, ups[column])))));
    moveByArrows(table);
    node.append(h("p.bj-note", {},
      "Rows are spot 1’s cards, and columns Riemann’s up card. On a keyboard, move with the arrows and open with Enter."), table);
  }

  return {
    node,
    draw(state) {
      if (!squares.size) makeMap(state);
      opened = state.opened;
      for (const each of squares.values()) each.setAttribute("aria-expanded", Boolean(opened) && each === squareOf(opened));
      if (!opened) return drawer.remove();
      setText(title, opened.title);
      setText(note, opened.note);
      taking.hidden = !state.takes;
      setText(taken, opened.taken);
      drawCases(opened.options);
      if (!link.waiting) cases.selectedIndex = opened.chosen;
      felt.draw(opened.case);
      values.draw(opened.case);
      const row = squareOf(opened).closest("tr");
      if (row.nextSibling === drawer) return;
      row.after(drawer);
      if (node.contains(document.activeElement)) drawer.scrollIntoView({ block: "nearest" });
    },
  };
}
