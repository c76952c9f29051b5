// Who is on the board, and how far each is. Tiles are kept as deals come in, so the focus stays where it is.

import { h, keepChildren, setText } from "../kit.js";

function buildTile(play, remove) {
  const [name, count, bar] = [h("bdi"), h("span.bj-class-count"), h("i")];
  const cross = remove && h("button", { type: "button", onclick: () => remove(play, name.textContent) }, "×");
  const node = h("li", {}, h("div", {}, name, h(".bj-class-bar", {}, bar), count), cross);
  return {
    node,
    draw(student, deals) {
      setText(name, student.name ?? "A student");
      setText(count, `${student.done} of ${deals}`);
      bar.style.width = `${(100 * student.done) / deals}%`;
      node.toggleAttribute("data-finished", student.done === deals);
      cross?.setAttribute("aria-label", `Remove ${name.textContent}`);
    },
  };
}

// With `remove(play, name)`, each tile has a button for it.
export function buildRoster(remove) {
  const node = h("ul.bj-class-roster");
  let tiles = new Map();
  return {
    node,
    draw({ students, deals }) {
      tiles = new Map(students.map(({ play }) => [play, tiles.get(play) ?? buildTile(play, remove)]));
      for (const student of students) tiles.get(student.play).draw(student, deals);
      keepChildren(node, [...tiles.values()].map((tile) => tile.node));
    },
  };
}
