import { buildMenu, h, redrawer, setText } from "../kit.js";
import { codeLine } from "./source.js";

export function build(link) {
  const choice = buildMenu(link, (place) => link.send("open", { passage: Number(place) }));
  const gloss = h("p", { role: "status" });
  const source = h(".bj-source", { role: "group", "aria-label": "Source code", tabindex: "0" });
  const drawSource = redrawer(source, (lines) => {
    source.scrollTop = 0;
    return lines.map(codeLine);
  });
  return {
    node: h(".bj-box.bj-stack", {}, h("label.bj-field", {}, h("b", {}, "Passage"), choice.node), gloss, source),
    draw(state) {
      choice.draw([...state.titles.entries()], state.passage);
      setText(gloss, state.gloss);
      drawSource(state.lines);
    },
  };
}
