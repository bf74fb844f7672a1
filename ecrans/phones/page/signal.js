// Telling someone who is watching the big screen that it is their turn.

import { recall } from "./memory.js";

let audio = null;

// A browser makes no sound until the page has been touched.
addEventListener("pointerup", () => {
  audio ??= window.AudioContext && new AudioContext();
  audio?.resume();
});

export const chimes = () => recall("chime") ?? true;

export function signalTurn() {
  if (!audio) return;
  navigator.vibrate?.(150);
  if (!chimes()) return;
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
