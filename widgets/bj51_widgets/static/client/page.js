// The one client of every page of the exhibit. It draws <bj-panel> and <bj-chart> as they stream in, and
// talks to Python through a transport, which has three methods:
//
//   start(page)                 begins to call page.state, page.download and page.status, below
//   send(id, content, buffers)  a request for one panel; it may be lost unless the status is "live"
//   check()                     an answer is overdue, so find out why and say so through page.status

import { h } from "../kit.js";
import { mount } from "../mount.js";
import { drawChart } from "./charts.js";
import { whenUncovered } from "./cover.js";
import "./menus.js";
import { trackProgress } from "./progress.js";
import { showKeeping, showNotice, showStatus } from "./status.js";

export const NO_PYTHON = { start() {}, send() {}, check() {} }; // charts and complete panels can still be drawn

const STATIC = new URL("..", import.meta.url);
const STYLE_TRIES = 3;

const parsed = new Promise((resolve) =>
  (document.readyState === "loading" ? document.addEventListener("readystatechange", resolve) : resolve()));
const panels = new Map(); // by id: { view, state }, once drawn
const drawing = new Set();
const styles = new Map();
let status = "starting";

function loadStyle(name, tries = STYLE_TRIES) {
  return new Promise((resolve, reject) => {
    const onerror = () => (tries > 1 ? resolve(loadStyle(name, tries - 1)) : reject(new Error(`${name} did not load`)));
    document.head.append(h("link", { rel: "stylesheet", href: new URL(name, STATIC), onload: resolve, onerror }));
  });
}

function style(name, text) {
  if (!styles.has(name)) styles.set(name, text ? document.head.append(h("style", {}, text)) : loadStyle(name));
  return styles.get(name);
}

function noteIfUsable() {
  const answered = [...panels.values()].every(({ state }) => state);
  const busy = drawing.size || document.querySelector('.bj-widget[aria-busy="true"]');
  if (document.readyState !== "loading" && answered && !busy) document.body.classList.remove("site-loading");
}

export function showIncomplete() {
  showNotice("Part of this page did not load. Reload it to try again.", { reload: true });
}

async function track(work) {
  drawing.add(work);
  try {
    await work;
  } catch (error) {
    showIncomplete();
    throw error;
  } finally {
    drawing.delete(work);
    noteIfUsable();
  }
}

// `state`, if the page was built with one, is drawn until Python gives its own. A `complete` one waits for none.
async function drawPanel(element, transport) {
  const { id, script, styles: sheets, css, state } = JSON.parse(element.dataset.mount);
  const styled = ["kit.css", ...sheets].map((name) => style(name, css?.[name]));
  const [{ build }] = await Promise.all([import(new URL(script, STATIC)), ...styled]);
  const view = mount(element, build, {
    send: (content, buffers) => status === "live" && transport.send(id, content, buffers),
    silent: () => transport.check(),
    keeping: (on) => showKeeping(id, on),
    drawChart(node, spec) {
      const drawn = drawChart(node, spec);
      track(drawn);
      return drawn;
    },
  });
  panels.set(id, { view, state: state?.complete ? state : null });
  if (state) view.draw({ ...state, publication: state.publication || 1 });
  if (status === "live") view.resume();
}

const page = {
  state(id, state) {
    const panel = panels.get(id);
    if (!panel) return;
    panel.state = state;
    panel.view.draw(state);
    noteIfUsable();
  },
  download: (id, label, buffers) => panels.get(id)?.view.download(label, buffers),
  // "live" each time that the channel opens, or one of the troubles in status.js.
  status(next) {
    status = next;
    const saved = panels.size > 0 && [...panels.values()].every(({ state }) => state?.saved);
    showStatus(next, saved);
    if (next === "live") panels.forEach(({ view }) => view.resume());
  },
};

function define(name, draw) {
  customElements.define(name, class extends HTMLElement {
    connectedCallback() {
      whenUncovered(this, () => track(draw(this)));
    }
  });
}

export async function drawPage(transport) {
  define("bj-panel", (element) => drawPanel(element, transport));
  define("bj-chart", (element) => drawChart(element, JSON.parse(element.dataset.spec)));
  await parsed;
  transport.start(page);
  trackProgress();
  noteIfUsable();
}
