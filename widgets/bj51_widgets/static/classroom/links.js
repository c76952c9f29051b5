// The teacher's link maker. Python makes the link; the page knows only where it is itself.

import { buildCopy } from "../copy.js";
import { h, redrawer, setText, svg } from "../kit.js";

export function build(link) {
  const ask = () => link.send("link", {
    scene: scene.value, seed: seed.value, address: address.value, page: location.origin + location.pathname,
  });
  const home = /\/teacher(\.html)?$/.test(location.pathname) ? new URL(".", location).href : location.origin;
  const scene = h("select", { onchange: ask });
  const text = { type: "text", autocomplete: "off", autocapitalize: "none", spellcheck: "false", oninput: ask };
  const seed = h("input", { ...text, placeholder: "such as 9b" });
  const address = h("input", { ...text, inputmode: "url", maxlength: 500, placeholder: home });
  const about = h("p.bj-note");
  const url = h("p.bj-class-link");
  const warning = h("p.bj-class-warning");
  const preview = h("a.bj-button", { target: "_blank", rel: "noopener" }, "Try it yourself");
  const copy = buildCopy("Copy link", url);
  const qr = h(".bj-class-qr");
  const drawQr = redrawer(qr, (rows) => {
    const squares = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
    const size = rows.length;
    return svg("svg", { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": "The link as a QR code" },
      svg("path", { d: squares.join("") }));
  });
  const made = h(".bj-stack", {}, url, h(".bj-row", {}, copy.control, preview, copy.note), warning, qr);
  const field = (label, control) => h("label.bj-class-field", {}, h("b", {}, label), control);

  return {
    node: h(".bj-box.bj-stack", {}, field("Deals", scene), about,
      h(".bj-class-pair", {}, field("Class seed (optional)", seed), field("Address that students use", address)),
      link.alert, made),
    draw(state) {
      if (!scene.options.length) {
        scene.append(...state.scenes.map(([value, title]) => h("option", { value }, title)));
        seed.maxLength = state.longest_seed;
        ask();
      }
      setText(about, state.about);
      made.hidden = !state.url;
      copy.show(state.url);
      drawQr(state.warning ? null : state.qr); // a link that students cannot reach is not for the projector
      setText(warning, state.warning);
      if (state.own_url) preview.href = state.own_url;
    },
  };
}
