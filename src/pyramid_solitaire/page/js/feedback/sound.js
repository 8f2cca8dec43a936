// Quiet sounds, made on the spot, and vibration.

import { state } from "../app/store.js";

/** Each sound's notes, in hertz. */
const NOTES = {
  turn: [220],
  match: [523, 784],
  row: [523, 784, 1047],
  back: [330, 262],
  won: [523, 659, 784, 1047, 1319],
};

/** Milliseconds on, off, on and so forth. */
const PULSES = {
  turn: [6],
  match: [14],
  row: [14, 50, 22],
  back: [6],
  refused: [24, 40, 24],
  won: [20, 60, 20, 60, 70],
};

/** @param {keyof typeof PULSES} name */
export function vibrate(name) {
  if (state.settings.vibration) navigator.vibrate?.(PULSES[name]);
}

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof NOTES} name */
export function sound(name) {
  if (!state.settings.sound) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [index, frequency] of NOTES[name].entries()) {
    const start = audio.currentTime + 0.07 * index;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.06, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + 0.25);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.26);
  }
}
