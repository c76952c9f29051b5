import { buildMenu, button, h, once, setTexts } from "../kit.js";
import { caseFelt, caseValues } from "./case.js";
import { focusSquare, squaresTable } from "../choices.js";

export function build(link) {
  let opened;
  const squares = new Map();
  const squareOf = ({ hand, up }) => squares.get(`${hand} ${up}`);
  const open = ({ hand, up }, place) => link.send("open", { hand, up, case: place });
  const close = () => {
    focusSquare(squareOf(opened));
    link.send("close");
  };

  const [title, note] = [h("p.bj-title"), h("p.bj-note")];
  const cases = buildMenu(link, (place) => open(opened, Number(place)));
  const felt = caseFelt(Array.from({ length: 5 }, () => h("span")));
  const values = caseValues();
  const taken = h("span.bj-note", { role: "status" });
  const taking = h(".bj-row", { hidden: !link.state.takes }, button("Add to my deals", once(() => link.send("take")), ".bj-primary"), taken);
  // It opens under its own row, so that on a phone it is where the finger is.
  const drawer = h("tr.bj-census-drawer", { onkeydown: (event) => event.key === "Escape" && close() },
    h("td", { colspan: 11 }, h(".bj-case", {},
      h(".bj-stack", {}, h(".bj-row", {}, title, button("Close", close)), felt.node,
        h("label.bj-field", {}, "Spot 2 holds", cases.node), note, taking),
      values.node)));
  const node = h(".bj-box.bj-stack.bj-census", {},
    h("p.bj-note", {}, "Rows are spot 1’s cards, and columns Riemann’s up card. On a keyboard, move with the arrows and open with Enter."),
    squaresTable("How often spot 2 changes the play, %", link.state, square));

  function square(cell, row, column) {
    if (!cell.text) return null;
    const where = { hand: row.hand, up: cell.up };
    const label = `${row.label} against ${link.state.ups[column]}: changes ${cell.text}% of the time`;
    const onclick = () => (opened && squareOf(opened) === made ? close() : open(where, 0));
    const made = h("button.bj-square", { type: "button", title: label, "aria-label": label, onclick }, cell.text);
    made.style.setProperty("--bj-share", cell.share);
    squares.set(`${where.hand} ${where.up}`, made);
    return made;
  }

  return {
    node,
    draw(state) {
      opened = state.opened;
      for (const each of squares.values()) each.setAttribute("aria-expanded", Boolean(opened) && each === squareOf(opened));
      if (!opened) return drawer.remove();
      setTexts({ title, note, taken }, opened);
      cases.draw([...opened.options.entries()], opened.chosen);
      felt.draw(opened.case);
      values.draw(opened.case);
      const row = squareOf(opened).closest("tr");
      if (row.nextSibling === drawer) return;
      row.after(drawer);
      if (node.contains(document.activeElement)) drawer.scrollIntoView({ block: "nearest" });
    },
  };
}
