// The table's sounds, made on the spot. They are off until switched on, and the choice stays with the device.

import { readKey, writeKey } from "../kept.js";
import { buildSwitch, h } from "../kit.js";

const KEPT = "bj51-sounds/1";

function fade(audio, at, volume, seconds) {
  const fader = new GainNode(audio, { gain: 0 });
  fader.gain.setValueAtTime(volume, at).exponentialRampToValueAtTime(0.001, at + seconds);
  fader.connect(audio.destination);
  return fader;
}

function tone(audio, at, frequency, volume, seconds) {
  const source = new OscillatorNode(audio, { frequency, type: "triangle" });
  source.connect(fade(audio, at, volume, seconds));
  source.start(at);
  source.stop(at + seconds);
}

const SOUNDS = {
  card(audio, at) {
    const buffer = audio.createBuffer(1, audio.sampleRate / 10, audio.sampleRate);
    buffer.copyToChannel(buffer.getChannelData(0).map(() => 2 * Math.random() - 1), 0);
    const hiss = new AudioBufferSourceNode(audio, { buffer });
    hiss.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: 2400 })).connect(fade(audio, at, 0.5, 0.1));
    hiss.start(at);
  },
  chip: (audio, at) => [2700, 3300].forEach((pitch, i) => tone(audio, at + i * 0.05, pitch, 0.12, 0.04)),
  praise: (audio, at) => [659, 988].forEach((pitch, i) => tone(audio, at + i * 0.11, pitch, 0.12, 0.5)),
};

export function buildSounds(link) {
  const toggle = buildSwitch(link, onchange, { checked: readKey(KEPT) === true }).node;
  const node = h(".bj-drawer", {}, h("label.bj-field", {}, toggle, "Card sounds"));
  const heard = () => toggle.checked && !node.hidden;
  let audio;

  // A browser lets sound start only during a press, and the cards come later, with its answer.
  function wake() {
    if (heard()) (audio ??= new AudioContext()).resume();
  }

  function play(cues) {
    if (!heard() || !audio || document.hidden) return;
    for (const [name, delay] of cues) SOUNDS[name](audio, audio.currentTime + delay / 1000);
  }

  function onchange() {
    wake();
    play([["card", 0]]);
    writeKey(KEPT, toggle.checked);
  }

  for (const press of ["click", "keydown"]) document.addEventListener(press, wake, { capture: true, signal: link.closed });
  link.closed.addEventListener("abort", () => audio?.close());
  return { node, play, draw: (state) => (node.hidden = Boolean(state.reset)) }; // a lesson's set deals are silent
}
