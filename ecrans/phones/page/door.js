// @ts-check
// Away from the table: saying who you are, what is being waited for, and the standings between matches.

import { button, byId, element } from "./dom.js";
import { word } from "./memory.js";
import * as sheets from "./sheets.js";

/** @typedef {{ person: string, name: string, colour: string, note: string }} Person */
/** @typedef {{ title: string, text: string, people?: Person[], form?: string, sums?: [string, string][] }} Door */
/** @typedef {(message: object) => unknown} Send */

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (byId(id));
const field = /** @type {HTMLInputElement} */ (byId("door-name"));

/** No hand is shown until the name has been confirmed. @param {string} name @param {() => unknown} agreed */
function confirm(name, agreed) {
  sheets.ask(word("youAre").replace("{name}", () => name), word("yes"), agreed);
}

/** @param {Person} person @param {Send} send */
function personButton({ person, name, colour, note }, send) {
  const onclick = () => confirm(name, () => send({ type: "claim", person }));
  const made = element("button", { className: "seat", onclick }, element("b", {}, name), element("small", {}, note));
  made.style.setProperty("--seat", colour);
  return made;
}

/** What is being typed stays. @param {Door} door @param {Send} send @param {HTMLElement[]} buttons */
export function show({ title, text, people = [], form = "", sums = [] }, send, buttons) {
  document.body.className = "";
  document.title = title;
  part("table").hidden = part("help").hidden = true;
  part("hand").replaceChildren();
  part("door").hidden = false;
  part("door-title").textContent = title;
  part("door-text").textContent = text;
  refuse("");
  part("door-people").replaceChildren(...people.map((person) => personButton(person, send)));
  part("door-sums").replaceChildren(...sums.map(([label, figure]) => sheets.sum(label, figure)));
  part("door-choices").replaceChildren(...buttons);
  part("door-form").hidden = !form;
  part("door-submit").textContent = form;
  field.placeholder = field.ariaLabel = word("yourName");
  part("door-form").onsubmit = (event) => {
    event.preventDefault();
    const name = field.value.trim();
    if (name) confirm(name, () => send({ type: "claim", name }));
    else field.focus();
  };
}

/** @param {string} text */
export function refuse(text) {
  Object.assign(part("door-refusal"), { textContent: text, hidden: !text });
}

/** @param {Send} send */
export const notMe = (send) => button(word("notMe"), () => send({ type: "notme" }), "quiet");
