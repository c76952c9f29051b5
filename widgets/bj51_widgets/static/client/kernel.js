// The transport to a Jupyter kernel behind Voila. See page.js. It reconnects for as long as the kernel lives.

import { randomId } from "../kit.js";
import { pack, PROTOCOL, unpack } from "./frames.js";

const RETRY_MS = 1000;
const PATIENCE_MS = 6000; // for the server to answer, or a socket to open
const HEARTBEAT_MS = 3000;
const QUIET_BEATS = 5; // an idle page asks for a sign of life this seldom
const DEAD_BEATS = 2; // a socket that gives none for this long is replaced
const GONE = [401, 403, 404, 424]; // the last is a hub's word for a server that has stopped

export function kernelTransport(baseUrl, kernelId) {
  const address = new URL(`${baseUrl}api/kernels/${kernelId}`, location.href).href;
  const session = randomId();
  let page;
  let socket = null;
  let retry = null; // set while waiting to connect again
  let failures = 0; // attempts in a row that reached no server
  let muteSockets = 0; // sockets in a row that opened, and over which nothing came
  let beats = 0; // since the last sign of life
  let probedAt = null; // the beat at which a sign of life was asked for
  let unsent = 0;
  let ended = false;

  function write(channel, type, content, buffers) {
    if (socket?.readyState !== WebSocket.OPEN) return;
    const header = { msg_id: randomId(), msg_type: type, session, username: "", version: "5.3", date: new Date() };
    socket.send(pack(channel, header, content, buffers));
  }

  // The control channel answers while Python is busy, which tells a busy kernel from a lost one.
  function probe() {
    if (probedAt !== null || socket?.readyState !== WebSocket.OPEN) return;
    probedAt = beats;
    write("control", "kernel_info_request", {});
  }

  function beat() {
    if (socket?.readyState !== WebSocket.OPEN || document.hidden) return;
    const uploading = socket.bufferedAmount < unsent;
    unsent = socket.bufferedAmount;
    if (!uploading) beats += 1;
    if (beats >= QUIET_BEATS) probe();
    // Each replacement waits longer, so that a large answer on a slow line arrives in the end.
    if (probedAt !== null && beats - probedAt >= DEAD_BEATS * (muteSockets + 1)) {
      muteSockets += 1;
      drop();
      connect();
    }
  }

  function hear({ data: frame }) {
    [beats, probedAt] = [0, null];
    if (muteSockets > 1) page.status("live");
    muteSockets = 0;
    const { content: { comm_id: id, data }, buffers } = unpack(frame);
    if (data?.method === "custom") page.download(id, data.content, buffers);
    else if (data?.state?.state) page.state(id, data.state.state);
  }

  function drop() {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function connect() {
    clearTimeout(retry);
    retry = null;
    const timeout = setTimeout(lost, PATIENCE_MS * (failures ? 2 : 1));
    socket = new WebSocket(`${address.replace("http", "ws")}/channels?session_id=${session}`, PROTOCOL);
    socket.binaryType = "arraybuffer";
    socket.onmessage = hear;
    socket.onclose = () => {
      clearTimeout(timeout);
      lost();
    };
    socket.onopen = () => {
      clearTimeout(timeout);
      [failures, beats, probedAt, unsent] = [0, 0, null, 0];
      page.status(muteSockets > 1 ? "silent" : "live");
      if (muteSockets) probe();
    };
  }

  function lost() {
    drop();
    if (ended) return;
    page.status(failures ? "offline" : "starting"); // a blink that mends at once is not worth a word
    if (failures) askWhetherEnded();
    retry = setTimeout(connect, failures ? RETRY_MS : 0);
    failures += 1;
  }

  // A socket that fails does not say why.
  async function askWhetherEnded() {
    const answer = await fetch(address, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => null);
    if (ended || !GONE.includes(answer?.status)) return;
    ended = true;
    clearTimeout(retry);
    retry = null;
    page.status("ended");
  }

  function check() {
    if (retry !== null) connect();
    else probe();
  }

  return {
    start(client) {
      page = client;
      if (!document.querySelector("bj-panel")) return;
      connect();
      setInterval(beat, HEARTBEAT_MS);
      addEventListener("online", check);
      document.addEventListener("visibilitychange", () => document.hidden || check());
    },
    send: (id, content, buffers) => write("shell", "comm_msg", { comm_id: id, data: { method: "custom", content } }, buffers),
    check,
  };
}
