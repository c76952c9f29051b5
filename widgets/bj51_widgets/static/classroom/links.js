// The teacher's link maker. Python makes the link; the page knows only where it is itself.

import { buildCopy } from "../copy.js";
import { h, setText } from "../kit.js";
import { swapBookmark } from "./bookmark.js";
import { field, TYPED } from "./controls.js";
import { buildQr } from "./qr.js";

export function build(link) {
  const { scenes, longest_seed } = link.state;
  const keptAs = scenes.length ? "link" : "own-link"; // or a reload would make the link of another class
  function ask() {
    const typed = { scene: scene.value, seed: seed.value, address: address.value };
    swapBookmark(keptAs, typed);
    link.send("link", { ...typed, page: location.origin + location.pathname });
  }
  const home = /\/(teacher|deals)(\.html)?$/.test(location.pathname) ? new URL(".", location).href : location.origin;
  const kept = swapBookmark(keptAs) ?? {};
  const scene = h("select", { onchange: ask }, scenes.map(([value, title]) => h("option", { value, selected: value === kept.scene }, title)));
  const text = { ...TYPED, oninput: ask };
  const seed = h("input", { ...text, value: kept.seed, maxlength: longest_seed, placeholder: "such as 9b" });
  const address = h("input", { ...text, value: kept.address, inputmode: "url", maxlength: 500, placeholder: home });
  const about = h("p.bj-note");
  const url = h("p.bj-class-link");
  const warning = h("p.bj-class-warning");
  const preview = h("a.bj-button", { target: "_blank", rel: "noopener" }, "Try it yourself");
  const copy = buildCopy("Copy link", url);
  const qr = buildQr();
  const room = h("a.bj-button", {}, "Open a room instead");
  const shown = h(".bj-stack", {}, url, h(".bj-row", {}, copy.control, preview, room, copy.note), warning, qr.node);
  ask();

  return {
    node: h(".bj-box.bj-stack", {}, scenes.length > 0 && field("Deals", scene), about,
      h(".bj-class-pair", {}, field("Class seed (optional)", seed), field("Address that students use", address)),
      link.alert, shown),
    draw({ about: words, made }) {
      setText(about, words);
      shown.hidden = !made;
      copy.show(made?.url);
      if (!made) return;
      url.toggleAttribute("data-long", made.url.length > 100);
      qr.draw(made.qr);
      setText(warning, made.warning);
      preview.href = made.own_url;
      room.hidden = !made.room_query;
      room.href = `teacher.ipynb?${made.room_query}`;
    },
  };
}
