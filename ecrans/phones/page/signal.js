// Telling someone who is watching the big screen that it is their turn.

import { recall } from "./memory.js";

const AWAKE = 600; // milliseconds, a little longer than the chime

let touched = false;
let audio = null;
let allowed = false; // the browser let the sound start, the last time it was asked
let rest;

// Sound that is left running drains the battery, even when it is silent.
async function wake() {
  audio ??= new AudioContext();
  allowed = false;
  clearTimeout(rest);
  await audio.resume();
  allowed = true;
  rest = setTimeout(() => audio.suspend(), AWAKE);
}

export const chimes = () => recall("chime") ?? true;

// A browser makes no sound until it has been asked during a touch.
addEventListener("pointerup", () => {
  touched = true;
  if (window.AudioContext && !allowed) wake();
});

export function signalTurn() {
  if (touched) navigator.vibrate?.(150);
  if (!audio || !chimes()) return;
  wake();
  [660, 880].forEach((frequency, index) => {
    const start = audio.currentTime + index * 0.12;
    const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    volume.gain.setValueAtTime(0.12, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.3);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.3);
  });
}
