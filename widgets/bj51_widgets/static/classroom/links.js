// The teacher's link maker. Python makes the link; the page knows only where it is itself.

import { buildCopy } from "../copy.js";
import { h, setText } from "../kit.js";
import { field, TYPED } from "./controls.js";
import { buildQr } from "./qr.js";

export function build(link) {
  const ask = () => link.send("link", {
    scene: scene.value, seed: seed.value, address: address.value, page: location.origin + location.pathname,
  });
  const home = /\/(teacher|deals)(\.html)?$/.test(location.pathname) ? new URL(".", location).href : location.origin;
  const { scenes, longest_seed } = link.state;
  const scene = h("select", { onchange: ask }, scenes.map(([value, title]) => h("option", { value }, title)));
  const text = { ...TYPED, oninput: ask };
  const seed = h("input", { ...text, maxlength: longest_seed, placeholder: "such as 9b" });
  const address = h("input", { ...text, inputmode: "url", maxlength: 500, placeholder: home });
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
