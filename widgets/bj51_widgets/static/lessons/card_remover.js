import { cardNode } from "../cards.js";
import { h, redrawer, setText, setTexts } from "../kit.js";
import { buildMeter } from "../meter.js";
import { paintPlay, playKey, squaresTable, valuePicker } from "../choices.js";

export function build(link) {
  const picker = valuePicker("Tap a card to take it out", (value) => link.send("take", { value }));
  const meter = buildMeter(link);
  const tray = h(".bj-row.bj-tray");
  const trayNote = h("span.bj-note");
  const verdict = h("p.bj-title");
  const change = h("p");
  const charts = h(".bj-side-by-side");
  const reversals = h("ul.bj-reversals");
  const inWords = h("details", {}, h("summary.bj-note", {}, "The changes, in words"), reversals);
  const key = h("p.bj-note");
  const whole = h("input", { type: "checkbox", onchange: () => drawCharts() });

  const drawTray = redrawer(tray, (removed) =>
    removed.map((card, place) => {
      const putBack = () => {
        if (link.waiting) return; // the places are about to change
        link.send("put_back", { place });
        picker.node.querySelector("button").focus({ preventScroll: true });
      };
      return h("button.bj-card-button", { type: "button", "aria-label": `Put back the ${card.name}`, onclick: putBack },
        cardNode(card));
    }));

  function drawCharts() {
    const wanted = (row) => whole.checked || row.cells.some((cell) => cell?.marked);
    const shown = link.state.grids.map((grid) => ({ ...grid, rows: grid.rows.filter(wanted) })).filter((grid) => grid.rows.length);
    charts.replaceChildren(...shown.map((grid) => squaresTable(grid.title, grid, (cell) => cell && paintPlay(cell))));
    const rows = shown.flatMap((grid) => grid.rows);
    setText(key, rows.length ? `Columns are Riemann’s up card. ${playKey(rows)}` : "");
  }

  return {
    node: h(".bj-box.bj-stack", {}, picker.node, link.alert, h(".bj-choice", {}, trayNote, h(".bj-row", {}, tray, meter.node)),
      h(".bj-finding", { role: "status" }, verdict, change), charts, key, inWords,
      h("label.bj-field", {}, whole, "Show every row of both charts")),
    draw(state) {
      meter.draw(state.progress);
      drawTray(state.removed);
      setText(trayNote, state.removed.length ? "Out of the deck (tap to put back)" : "The deck is whole");
      setTexts({ verdict, change }, state);
      reversals.replaceChildren(...state.reversals.map((text) => h("li", {}, text)));
      inWords.hidden = !state.reversals.length;
      drawCharts();
    },
  };
}
