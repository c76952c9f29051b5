import { button, h, randomId, setText, svg } from "../../kit.js";
import { valuePicker } from "../../choices.js";

const WIDEST_BRANCH = 26; // px, for a card that is certain

// From the parent's column to each card's, as thick as its chance. Across, a unit is one column.
function branchCurve(parent, { chance }, place) {
  const x = place + 0.5;
  return svg("path", { d: `M${parent} 0C${parent} .7 ${x} .2 ${x} 1`, "stroke-width": WIDEST_BRANCH * chance });
}

function branchNode(branch, radio) {
  return h(`label.bj-branch${branch.opens ? ".bj-opens" : ""}`, { title: branch.spoken }, radio,
    h("span.bj-fraction", {}, branch.fraction),
    h("span.bj-node", { style: `--bj-bust:${branch.bust}` }, h("b", {}, branch.face), h("span", {}, branch.total)));
}

// One row of the tree. Its cards are radio buttons, so the arrow keys run along it.
function buildFork(fork, link) {
  const name = randomId();
  const parent = fork.from.length === 1 ? 5 : fork.from.at(-1) - 0.5;
  const curves = fork.branches.map((branch, place) => branchCurve(parent, branch, place));
  const radios = fork.branches.map(({ chance, spoken, fraction }, place) => h("input", {
    type: "radio",
    name,
    disabled: !chance,
    "aria-label": `${spoken}. Chance ${fraction}`,
    onclick: () => link.send("open", { path: [...fork.from, place + 1] }),
  }));
  return {
    key: String(fork.from),
    node: h(".bj-fork", { role: "radiogroup", "aria-label": fork.label },
      svg("svg", { viewBox: "0 0 10 1", preserveAspectRatio: "none", "aria-hidden": "true" }, curves),
      h(".bj-branches", {}, fork.branches.map((branch, place) => branchNode(branch, radios[place])))),
    choose(value) {
      radios.forEach((radio, place) => (radio.checked = place + 1 === value));
      curves.forEach((curve, place) => curve.classList.toggle("bj-taken", place + 1 === value));
    },
  };
}

function buildEndings(endings) {
  const caption = h("p.bj-note");
  const list = h("ul.bj-endings", {}, endings.map(({ name }) =>
    h(`li.bj-fill-${name === "bust" ? "good" : "level"}`, {}, h("b", {}, name), h("i"), h("span"))));
  return {
    node: h("div", {}, caption, list),
    draw(state) {
      setText(caption, state.caption);
      state.endings.forEach(({ chance, text }, place) => {
        list.children[place].style.setProperty("--bj-chance", chance);
        setText(list.children[place].lastChild, text);
      });
    },
  };
}

export function build(link) {
  const picker = valuePicker("His up card", (value) => link.send("open", { path: [value] }));
  const up = h("b");
  const root = h("span.bj-node.bj-root", { "aria-hidden": "true" }, up);
  const key = h("p.bj-note", {}, h("span.bj-swatch"), "His chance to bust from there");
  const tree = h("div", {}, h(".bj-tree-top", {}, key, root, button("Let him play", () => link.send("play"))));
  const endings = buildEndings(link.state.endings);
  const finding = h("p.bj-finding", { role: "status" });
  const forks = [];

  // Rows that stay are left alone, so that they keep the focus, and only new ones unfold.
  function drawForks(state) {
    const kept = forks.filter((fork, depth) => fork.key === String(state.forks[depth]?.from)).length;
    forks.splice(kept).forEach(({ node }) => node.remove());
    state.forks.slice(kept).forEach((described, order) => {
      const fork = buildFork(described, link);
      fork.node.style.setProperty("--bj-order", order);
      tree.append(fork.node);
      forks.push(fork);
    });
    forks.forEach((fork, depth) => fork.choose(state.path[depth + 1]));
  }

  return {
    node: h(".bj-box.bj-stack.bj-figure.bj-draw-tree", {}, picker.node, tree, link.alert, finding, endings.node),
    draw(state) {
      if (link.waiting) return; // a later tap is on its way
      picker.press(state.path[0] - 1);
      setText(up, state.root.face);
      root.style.setProperty("--bj-bust", state.root.bust);
      drawForks(state);
      endings.draw(state);
      setText(finding, state.finding);
    },
  };
}
