// The editor of a teacher's own deals. Python keeps the draft, and judges each card as it is typed.

import { button, drawn, h, keepChildren, once, randomId, redrawer, setText, textSuits } from "../kit.js";
import { identity } from "../visitor.js";
import { ask, buildMenuField, buildTick, field, fold, foldedForm, TYPED } from "./controls.js";
import { seatsNode } from "./seats.js";

const BOXES = [["spot1", "Spot 1", "2 cards"], ["spot2", "Spot 2", "optional"], ["riemann", "Riemann", "up card"], ["later", "Next cards", "optional"]];

// It shows what Python has, except while a change is on its way there.
function buildBox(link, label, attributes, send) {
  const input = h("input", { ...TYPED, ...attributes, oninput: () => send(input.value.toWellFormed?.() ?? input.value) });
  return {
    node: field(label, input),
    input,
    draw(text) {
      if (!link.waiting && input.value !== text) input.value = text;
    },
  };
}

function buildRules(link) {
  const game = buildMenuField(link, "Rules", (name) => link.send("game", { name }));
  const [line, menus, ticks] = [h("p.bj-note"), h(".bj-deals-menus"), h(".bj-class-pair.bj-deals-ticks")];
  const controls = link.state.rules.settings.map(control);
  function control({ name, label, options }) {
    const set = (value) => link.send("setting", { name, value });
    const made = options ? buildMenuField(link, label, set) : buildTick(link, textSuits(label), (on) => set(on ? "yes" : "no"));
    (options ? menus : ticks).append(made.node);
    return ({ value }) => (options ? made.draw(options, value) : made.draw(value === "yes"));
  }
  const more = fold("Change single rules", menus, ticks,
    h("p.bj-note", {}, "Every deal has a fresh shoe, so there is no cut card. A class cannot play with the classic table’s three extras."));
  return {
    menu: game.node,
    nodes: [line, more],
    draw({ games, game: chosen, line: words, settings }) {
      game.draw(games, chosen);
      setText(line, textSuits(words));
      settings.forEach((setting, i) => controls[i](setting));
    },
  };
}

function buildDeal(link, deal) {
  const [name, problem] = [h("b.bj-title", { id: randomId() }), h("p.bj-deals-problem", { id: randomId(), role: "status" })];
  const boxes = BOXES.map(([box, label, placeholder]) =>
    buildBox(link, label, { placeholder, maxlength: link.state.limits.box, "aria-describedby": problem.id },
      (text) => link.send("cards", { deal, box, text })));
  const send = (request) => once(() => link.send(request, { deal })); // another deal slides under the pointer
  const [up, remove] = [button("Move up", send("move_up")), button("Remove", send("remove"))];
  const felt = drawn(h(".bj-deals-felt"), seatsNode);
  const plays = drawn(h("ul.bj-deals-plays"), ([all, note]) => [
    ...all.map(({ situation, best, closeness }) => h("li", {}, `${situation} `, h("b", {}, best), h("p.bj-note", {}, closeness))),
    note && h("li.bj-note", {}, note),
  ]);
  const node = h(".bj-deals-deal", { role: "group", "aria-labelledby": name.id },
    h(".bj-row", {}, name, up, remove), h(".bj-deals-boxes", {}, boxes.map((box) => box.node)), problem, felt.node, plays.node);
  return {
    node,
    focus: () => boxes[0].input.focus(),
    draw(state, place) {
      setText(name, state.name);
      setText(problem, state.problem);
      node.toggleAttribute("data-refused", state.refused);
      BOXES.forEach(([box], i) => boxes[i].draw(state.boxes[box]));
      up.hidden = place === 0;
      felt.draw(state.seats);
      plays.draw([state.plays, state.note]);
    },
  };
}

function buildDeals(link) {
  const node = h(".bj-stack");
  let built = new Map();
  let adding = false;
  return {
    node,
    add() {
      adding = true;
      link.send("add");
    },
    draw({ deals }) {
      const focused = node.contains(document.activeElement) && document.activeElement;
      const place = [...built.values()].findIndex((deal) => deal.node.contains(document.activeElement));
      built = new Map(deals.map(({ key }) => [key, built.get(key) ?? buildDeal(link, key)]));
      const all = [...built.values()];
      keepChildren(node, all.map((deal) => deal.node));
      deals.forEach((deal, i) => all[i].draw(deal, i));
      if (focused?.offsetParent) focused.focus({ preventScroll: true });
      else if (focused) (all.find((deal) => deal.node.contains(focused)) ?? all[place] ?? all.at(-1)).focus();
      if (adding && !link.waiting) {
        adding = false;
        if (!link.alert.textContent) all.at(-1).focus();
      }
    },
  };
}

function buildLogs(link) {
  const menu = h("select");
  const drawRounds = redrawer(menu, (labels) => labels.map((label, value) => h("option", { value }, textSuits(label))));
  const take = button("Add this round", once(() => link.send("take_round", { round: menu.selectedIndex })));
  const [rounds, none] = [h(".bj-stack", {}, field("Round", menu), h("div", {}, take)), h("p.bj-note")];
  const node = fold("Take a round from your table logs", rounds, none);
  const look = () => link.send("logs", { open: node.open });
  node.addEventListener("toggle", look);
  return {
    node,
    refresh: () => node.open && look(),
    draw(played) {
      drawRounds(played);
      rounds.hidden = !played?.length;
      setText(none, played?.length === 0 ? "Your logs have no round with a decision yet. Play one at a table, and come back." : "");
    },
  };
}

export function build(link) {
  const { limits } = link.state;
  let ready = false;
  const title = buildBox(link, "Title (optional)", { autocapitalize: "sentences", maxlength: limits.title, placeholder: "Students see it" },
    (text) => link.send("title", { title: text }));
  const [rules, deals, logs] = [buildRules(link), buildDeals(link), buildLogs(link)];
  const [help, count, notice, unsaved] = [h("p.bj-note"), h("span.bj-note"), h("p.bj-deals-notice", { role: "status" }), h("p.bj-class-warning")];
  const pasted = h("input", { ...TYPED, inputmode: "url", maxlength: limits.link });

  function replaceDraft(question, verb, proceed) {
    if (link.state.filled) ask(link, `${question} To come back to them, copy their link first.`, verb, proceed);
    else proceed();
  }
  function open(text) {
    const send = () => link.send("open", { link: text });
    if (/scene=|^\s*own-/i.test(text)) replaceDraft("Replace the deals here with those of the link?", "Replace them", send);
    else send();
  }
  const clear = button("Start afresh", () => replaceDraft("Remove all of these deals?", "Remove them", () => link.send("clear")));
  const all = h("fieldset.bj-box.bj-stack.bj-deals", {},
    h(".bj-class-pair", {}, title.node, rules.menu), rules.nodes, help, deals.node,
    h(".bj-row", {}, button("Add a deal", deals.add, ".bj-primary"), clear, count),
    h("div", {}, logs.node, foldedForm("Open a link", "Open it", () => open(pasted.value), field("A class link, or a table’s link of rules", pasted))),
    notice, link.alert, unsaved);

  link.onReturn = () => {
    link.send("hello", identity());
    logs.refresh();
  };
  link.onReturn();

  return {
    node: all,
    draw(state) {
      const arrived = state.ready && !ready;
      ready = state.ready;
      all.disabled = !ready;
      title.draw(state.title);
      rules.draw(state.rules);
      deals.draw(state);
      logs.draw(state.played);
      setText(help, "Type cards as you would say them: 10 6, A-7, or Kh 9s. " +
        (state.hole_card ? "Riemann’s first is his up card, and a second is his hole card. " : "Riemann has only an up card. ") +
        "Next cards lie on top of the shoe, and the rest is shuffled.");
      setText(count, state.count);
      setText(notice, state.notice);
      setText(unsaved, state.saving_warning ?? (state.filled ? state.storage_warning : ""));
      // The deals leave the address, so that a reload does not bring them back over later changes.
      if (arrived && /[?&]scene=/.test(location.search)) {
        open(location.search);
        history.replaceState(history.state, "", location.pathname);
      }
    },
  };
}
