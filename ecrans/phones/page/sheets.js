// What slides over the table: the menu, a question, a result, and the pages that the host fills.

import { button, byId, drawing, element } from "./dom.js";
import { word } from "./memory.js";

const sheet = byId("sheet");

let kind = ""; // "menu", "question", "result", or "page" for one that the host fills
let page = null; // the request for that page
let waiting = null; // a result, to be shown when the open sheet is closed
let send = null;

export function connect(sender) {
  send = sender;
}

export const showing = () => (sheet.open ? kind : "");

export function close() {
  page = null;
  sheet.close();
  const result = waiting;
  waiting = null;
  result?.();
}

export function open(newKind, title, ...children) {
  const [body, same] = [byId("sheet-body"), showing() === newKind && byId("sheet-title").textContent === title];
  const scrolled = same ? body.scrollTop : 0;
  kind = newKind;
  if (kind !== "page") page = null;
  byId("sheet-title").textContent = title;
  byId("close-sheet").ariaLabel = word("close");
  body.replaceChildren(...children);
  if (!sheet.open) sheet.showModal();
  body.scrollTop = scrolled;
  // So that Back closes it. The entry stays when it is closed otherwise, and serves the next one.
  if (!history.state?.sheet) history.pushState({ sheet: true }, "");
}

// With no question, it goes ahead at once.
export function ask(question, verb, agreed) {
  if (!question) return agreed();
  const yes = () => (close(), agreed());
  open("question", "", element("p", { className: "question" }, question), button(verb, yes, "main"), button(word("cancel"), close));
}

export function withdraw(...kinds) {
  if (kinds.includes("result")) waiting = null;
  if (kinds.includes(showing())) close();
}

export function keepResult(title, { sums }) {
  const show = () => open("result", title, ...sums.map(([label, figure]) => sum(label, figure)), button(word("close"), close, "main"));
  if (sheet.open && kind !== "result") waiting = show;
  else show();
}

export function request(name, topic = "") {
  page = { type: "sheet", name, topic };
  send(page);
}

// The match has moved on, and an open page follows it. A rule's own page does not change.
export const follow = () => page && !page.topic && send(page);

export function sum(label, figure) {
  return figure ? element("p", { className: "sum" }, element("span", {}, label), element("b", {}, figure)) : element("h3", {}, label);
}

function block({ kind, runs, figure, title, topic, drawings }) {
  const text = runs.map(([run, bold]) => (bold ? element("b", {}, run) : run));
  if (drawings) return element("div", { className: kind }, ...drawings.map(drawing));
  if (kind === "sum") return sum(runs.map(([run]) => run).join(""), figure);
  if (kind === "link") return element("button", { className: "link", onclick: () => request("rules", topic) }, element("b", {}, title), element("span", {}, ...text));
  return element(kind === "heading" ? "h3" : "p", { className: kind }, ...text);
}

// An answer that is no longer wanted opens nothing.
export function read({ name, topic, title, blocks }) {
  if (page?.name !== name || page.topic !== topic) return;
  open("page", title, ...blocks.map(block), ...(topic ? [button(word("contents"), () => request("rules"))] : []));
}

byId("close-sheet").onclick = close;
sheet.addEventListener("click", (event) => event.target === sheet && close());
sheet.addEventListener("cancel", (event) => (event.preventDefault(), close()));
addEventListener("popstate", () => sheet.open && close());
