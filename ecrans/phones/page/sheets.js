// What slides over the table: the menu, a question, the rules and the log.

import { button, byId, element } from "./dom.js";
import { word } from "./memory.js";

const sheet = byId("sheet");

let passing = ""; // "question" or "result", for a sheet that the match can put out of date

export const close = () => sheet.close();

export function open(title, ...children) {
  passing = "";
  byId("sheet-title").textContent = title;
  byId("close-sheet").ariaLabel = word("close");
  byId("sheet-body").replaceChildren(...children);
  if (!sheet.open) sheet.showModal();
  byId("sheet-body").scrollTop = 0;
}

// With no question, it goes ahead at once.
export function ask(question, verb, agreed) {
  if (!question) return agreed();
  const yes = () => (close(), agreed());
  open(verb, element("p", {}, question), button(verb, yes, "main"), button(word("cancel"), close));
  passing = "question";
}

export const withdraw = (kind) => passing === kind && close();

export function keepResult(title, { sums, next }) {
  if (sheet.open) return;
  open(title, ...sums.map(([label, figure]) => sum(label, figure)), button(next, close, "main"));
  passing = "result";
}

export function sum(label, figure) {
  return figure ? element("p", { className: "sum" }, element("span", {}, label), element("b", {}, figure)) : element("h3", {}, label);
}

function block({ kind, runs, figure, title, topic }, turnTo) {
  const text = runs.map(([run, bold]) => (bold ? element("b", {}, run) : run));
  if (kind === "sum") return sum(runs.map(([run]) => run).join(""), figure);
  if (kind === "link") return element("button", { className: "link", onclick: () => turnTo(topic) }, element("b", {}, title), element("span", {}, ...text));
  return element(kind === "heading" ? "h3" : "p", { className: kind }, ...text);
}

export function read({ title, blocks, back }, turnTo) {
  open(title, ...blocks.map((each) => block(each, turnTo)), ...(back ? [button(word("contents"), () => turnTo(""))] : []));
}

byId("close-sheet").onclick = close;
sheet.addEventListener("click", (event) => event.target === sheet && close());
