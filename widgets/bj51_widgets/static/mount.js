// Puts one view of a presenter on a page, on any host.
//
// A widget's module exports build(link), which returns { node, draw(state) }. It is called when the first state
// has come, so whatever never changes can be built from link.state.
//
// The host gives a channel: send(content, buffers), which may lose a request; silent(), called while an answer
// is overdue; and, where the host has no chart renderer of its own, drawChart(node, spec).
//
// A host that draws a stand-in state while Python loads also gives keeping(on), to say that a press was heard.
// Such a press is kept until Python's first answer, which shows whether it still means what it did.

import { buildAlert } from "./alert.js";
import { buildDownloads } from "./downloads.js";
import { h, randomId, redrawer } from "./kit.js";
import "./tooltips.js";

const SILENCE_MS = 3000;
const GREETINGS = ["hello", "look"]; // the page's own requests; any other is a visitor's press

// JupyterLab takes bare keys as commands: "d d" would delete the cell.
function keepKeysFromLab(event) {
  const forLab = event.key === "Enter" && event.shiftKey;
  if (!(forLab || event.ctrlKey || event.metaKey || event.key === "Tab")) event.stopPropagation();
}

export function mount(el, build, channel) {
  const name = randomId();
  const root = h(".bj-widget", { tabindex: "0", onkeydown: keepKeysFromLab });
  const alert = buildAlert(root);
  const closing = new AbortController();
  let unanswered = [];
  const kept = []; // presses made while loading
  let dropped; // why one of those was not sent, until the next press
  let widget;
  let sent = 0;
  let silence;

  const link = {
    root,
    state: null, // the latest
    alert: alert.node, // a widget may move this to where its errors are best seen
    warn: alert.show, // for a refusal that the page makes by itself
    loading: Boolean(channel.keeping),
    waiting: false, // for an answer; while loading, only for the answer to a press
    // Of a kept press, the state that it was made on, and Python's: gives { press } to send, or { why } not.
    carryOver: (press) => ({ press }),
    always: () => ({}), // fields to send with every request
    onReturn: () => {}, // the visitor or the connection is back, and the world may have moved on
    closed: closing.signal, // for listeners outside the root
    send(request, fields = {}, buffers = []) {
      const content = { ...link.always(), ...fields, do: request, request: `${name}-${++sent}` };
      const pressed = !GREETINGS.includes(request);
      if (pressed) dropped = null;
      if (pressed && link.loading) {
        kept.push({ content, buffers, seen: link.state });
        channel.keeping(true);
        awaitAnswers();
      } else if (!(link.loading && request === "look" && unanswered.length)) {
        ask({ content, buffers });
      }
    },
  };

  function ask(request) {
    unanswered.push(request);
    awaitAnswers();
    transmit(request);
  }

  function endLoading(state) {
    link.loading = false;
    channel.keeping(false);
    const outcomes = kept.splice(0).map(({ content, buffers, seen }) => ({ ...link.carryOver(content, seen, state), buffers }));
    for (const { press, buffers } of outcomes) if (press) ask({ content: press, buffers });
    dropped = outcomes.findLast(({ why }) => why)?.why;
  }

  function transmit({ content, buffers }) {
    try {
      channel.send(content, buffers);
    } catch {
      channel.silent();
    }
  }

  function awaitAnswers() {
    link.waiting = (link.loading ? kept : unanswered).length > 0;
    root.setAttribute("aria-busy", link.waiting || unanswered.length > 0);
    clearInterval(silence);
    if (unanswered.length) silence = setInterval(() => channel.silent(), SILENCE_MS);
  }

  const charts = h(".bj-charts");
  const drawCharts = chartDrawer(charts, channel);
  root.append(link.alert, charts);
  el.append(root);

  const returned = () => document.hidden || link.onReturn();
  document.addEventListener("visibilitychange", returned, { signal: closing.signal });

  return {
    draw(state) {
      if (!state.publication) return;
      link.state = state;
      const answered = unanswered.splice(0, unanswered.findIndex(({ content }) => content.request === state.answered) + 1);
      if (link.loading && answered.length) endLoading(state);
      awaitAnswers();
      alert.show(state.error ?? dropped);
      if (!widget) {
        widget = build(link);
        root.prepend(widget.node);
      }
      widget.draw(state);
      drawCharts(state.charts);
    },
    download: buildDownloads(link, name),
    // The channel is open, or open again. Python does no request twice, so whatever may be lost is repeated.
    resume() {
      if (unanswered.length) return unanswered.forEach(transmit);
      link.onReturn();
      if (!unanswered.length) link.send("look");
    },
    // For a host that cannot repeat a request: the visitor may make it again.
    giveUp(notice) {
      unanswered = [];
      awaitAnswers();
      alert.show(notice);
    },
    close() {
      clearInterval(silence);
      closing.abort();
    },
  };
}

function chartDrawer(node, channel) {
  if (!channel.drawChart) return () => {};
  return redrawer(node, (specs) => {
    // The old height is held until the new charts are there, so that the text below does not jump.
    node.style.minHeight = `${node.offsetHeight}px`;
    const charts = specs.map(() => h(".bj-chart"));
    Promise.all(charts.map((chart, place) => channel.drawChart(chart, specs[place])))
      .then(() => (node.style.minHeight = ""));
    return charts;
  });
}
