// The connection to the host. It comes back by itself, and never sends a move twice.

import { recall } from "./memory.js";

const HEARTBEAT = 10000; // milliseconds
const PATIENCE = 4000; // for an answer, before the connection counts as lost
const FIRST_RETRY = 250;
const LAST_RETRY = 1000;

export class Line {
  #socket = null;
  #wanted = true;
  #delay = FIRST_RETRY;
  #retry;
  #silence;
  #attempt = null;

  constructor(received, lost) {
    this.received = received;
    this.lost = lost;
    setInterval(() => this.#check(), HEARTBEAT);
    addEventListener("online", () => this.#check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
  }

  open() {
    this.#forget();
    this.#wanted = true;
    const socket = (this.#socket = new WebSocket(`ws://${location.host}/table`));
    this.#expectAnswer();
    socket.onopen = () => {
      const languages = [recall("language"), ...navigator.languages].filter(Boolean).slice(0, 8);
      this.send({ type: "hello", code: location.pathname.slice(1), token: recall("token") ?? "", languages });
    };
    socket.onmessage = (event) => {
      clearTimeout(this.#silence);
      this.#silence = null;
      const message = JSON.parse(event.data);
      if (message.type !== "words") this.#delay = FIRST_RETRY; // those come even when it is about to close
      this.received(message);
    };
    socket.onclose = () => this.#dropped();
  }

  // The host has sent this page away, and only a tap may bring it back.
  close() {
    this.#wanted = false;
    this.#forget();
  }

  // Returns whether it left. A hint takes its time, so a ping goes with it.
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    if (message.type === "hint") return this.send({ type: "ping" });
    this.#expectAnswer();
    return true;
  }

  #check() {
    if (!this.#wanted) return;
    if (this.#socket) this.send({ type: "ping" });
    else this.#probe();
  }

  #expectAnswer() {
    this.#silence ??= setTimeout(() => this.#dropped(), PATIENCE);
  }

  #forget() {
    clearTimeout(this.#retry);
    clearTimeout(this.#silence);
    this.#silence = this.#attempt = null;
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = null;
    }
  }

  // Firefox waits longer after each socket that fails, so none is opened until the host answers.
  async #probe() {
    this.#forget();
    const attempt = (this.#attempt = new AbortController());
    const patience = setTimeout(() => attempt.abort(), PATIENCE);
    const answered = await fetch("/icon.svg", { signal: attempt.signal }).then((response) => response.ok, () => false);
    clearTimeout(patience);
    if (this.#attempt === attempt) answered ? this.open() : this.#dropped();
  }

  #dropped() {
    this.#forget();
    this.lost();
    this.#retry = setTimeout(() => this.#probe(), this.#delay);
    this.#delay = Math.min(this.#delay * 2, LAST_RETRY);
  }
}
