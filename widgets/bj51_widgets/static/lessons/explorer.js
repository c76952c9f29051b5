import { button, h, setText } from "../kit.js";
import { buildMeter } from "../meter.js";
import { buttonRow } from "../choices.js";

export function build(link) {
  const meter = buildMeter(link);
  const spoken = h("p.bj-unseen", { role: "status" });
  const rows = link.state.choices.map(({ name, label, options }, place) =>
    buttonRow(label, options, (option) => {
      rows[place].press(option);
      link.send("choose", { name, option });
    }));
  const again = link.state.again && button(link.state.again, () => link.waiting || link.state.progress || link.send("again"), ".bj-primary");
  return {
    node: h(".bj-box.bj-explorer", {}, rows.map((row) => row.node), again, meter.node, spoken),
    draw(state) {
      if (!link.waiting) state.choices.forEach((choice, place) => rows[place].press(choice.chosen));
      meter.draw(state.progress);
      setText(spoken, state.spoken);
    },
  };
}
