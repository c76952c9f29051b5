import { button, h, setText } from "../kit.js";
import { buttonRow, progressMeter } from "./choices.js";

export function build(link) {
  const meter = progressMeter();
  const spoken = h("p.bj-unseen", { role: "status" });
  const node = h(".bj-box.bj-explorer");
  let rows;
  return {
    node,
    draw(state) {
      if (!rows) {
        rows = state.choices.map(({ name, label, options }, place) =>
          buttonRow(label, options, (option) => {
            rows[place].press(option);
            link.send("choose", { name, option });
          }));
        const again = state.again && button(state.again, () => link.waiting || link.send("again"), ".bj-primary");
        node.append(...rows.map((row) => row.node), again, meter.node, spoken);
      }
      if (!link.waiting) state.choices.forEach((choice, place) => rows[place].press(choice.chosen));
      meter.draw(state.progress);
      setText(spoken, state.spoken);
    },
  };
}
