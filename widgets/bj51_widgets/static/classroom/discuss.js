// One of the choices missed most, as large as the screen: the cards, how the class split, and then the values.

import { button, h, redrawer, setText, setTexts } from "../kit.js";
import { buildTick } from "./controls.js";
import { seatsNode } from "./seats.js";

function splitRows({ action, count, names, value, best }, faced) {
  const share = h(".bj-discuss-share", {}, h("b", {}, count), h(".bj-class-bar", {}, h("i", { style: `width:${(100 * count) / faced}%` })));
  const who = h("p.bj-discuss-names", {}, names.map((name) => h("bdi", {}, name)));
  return [
    h("tr", { "data-best": best }, h("th", { scope: "row" }, action), h("td", {}, share), h("td", {}, value ?? "?")),
    names.length > 0 && h("tr", {}, h("td", { colspan: 3 }, who)),
  ];
}

export function buildDiscuss(link) {
  let slide;
  const turn = (by) => link.send("turn", { number: slide.number + by });
  const [back, on] = [button("Previous", () => turn(-1)), button("Next", () => turn(1))];
  const reveal = button("Reveal", () => link.send("reveal", { number: slide.number }), ".bj-primary");
  const names = buildTick(link, "Show who chose what", (shown) => link.send("name_choosers", { on: shown }));
  const place = h("span");
  const [title, felt, split] = [h("h2"), h(".bj-discuss-felt"), h("table.bj-discuss-split")];
  const [answer, aside] = [h(".bj-discuss-answer", { role: "status" }), h("p.bj-discuss-aside")];
  const rules = h("p.bj-discuss-aside.bj-discuss-rules");
  const drawFelt = redrawer(felt, seatsNode);
  const drawSplit = redrawer(split, ({ rows, faced }) => [
    h("thead", {}, h("tr", {}, ["Choice", `The class (${faced})`, "Average jbits"].map((head) => h("th", { scope: "col" }, head)))),
    h("tbody", {}, rows.flatMap((row) => splitRows(row, faced))),
  ]);
  const drawAnswer = redrawer(answer, ({ headline, reasons }) => [h("b", {}, headline), ...reasons.map((reason) => h("p", {}, reason))]);

  // A presenter's clicker sends these keys, and going forward reveals before it turns.
  function onKey({ key }) {
    if (["ArrowRight", "PageDown"].includes(key)) (slide.answer ? on : reveal).click();
    if (["ArrowLeft", "PageUp"].includes(key)) back.click();
  }

  return {
    node: h(".bj-discuss", {}, title, h("div", {}, felt, aside), h("div", {}, split, answer, rules)),
    controls: h(".bj-row", {}, back, reveal, on, place, names.node),
    onKey,
    draw(next) {
      slide = next;
      setText(title, `${slide.deal} · ${slide.question}`);
      setText(place, `${slide.number} of ${slide.of}`);
      setTexts({ aside, rules }, slide);
      felt.style.setProperty("--bj-cards", slide.seats.slice(1).flatMap((seat) => seat.cards).length);
      drawFelt(slide.seats);
      drawSplit({ rows: slide.split, faced: slide.faced });
      drawAnswer(slide.answer);
      names.draw(slide.names);
      [back.disabled, on.disabled, reveal.disabled] = [slide.number === 1, slide.number === slide.of, Boolean(slide.answer)];
    },
  };
}
