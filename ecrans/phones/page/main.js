// The page: what each message of the host does to it, the door, and the menu. It knows no rule and has no words.

import { button, byId, element } from "./dom.js";
import { Line } from "./line.js";
import { recall, remember, word } from "./memory.js";
import * as sheets from "./sheets.js";
import { chimes } from "./signal.js";
import * as table from "./table.js";

let afresh = true; // no state has come on this connection yet
let waitingForHost = false; // the host has said that it was closing

function showDoor(title, text, ...choices) {
  sheets.close();
  document.body.className = "";
  byId("table").hidden = true;
  byId("hand").replaceChildren();
  byId("door").hidden = false;
  byId("door-title").textContent = title;
  byId("door-text").textContent = text;
  byId("door-choices").replaceChildren(...choices);
}

function languageButtons() {
  const { language, languages } = recall("words");
  const choose = (code) => (remember("language", code), sheets.close(), line.send({ type: "language", code }));
  const others = Object.entries(languages).filter(([code]) => code !== language);
  return others.map(([code, name]) => button(name, () => choose(code), "quiet"));
}

function seatButton({ seat, name, colour, free, note }) {
  const made = element("button", { className: "seat", disabled: !free, onclick: () => line.send({ type: "sit", seat }) });
  made.append(element("b", {}, name), element("small", {}, note));
  made.style.setProperty("--seat", colour);
  return made;
}

const turnTo = (topic) => line.send({ type: "rules", topic });

function openMenu() {
  const { title, hint, eye, step } = table.current();
  const asking = (message) => () => (sheets.close(), line.send(message));
  const chime = element("input", { type: "checkbox", checked: chimes(), onchange: () => remember("chime", chime.checked) });
  sheets.open(
    title,
    button(word("rules"), () => turnTo("")),
    button(word("log"), () => line.send({ type: "log" })),
    ...(hint ? [button(word("hint"), () => sheets.ask(hint.question, word("hint"), asking({ type: "hint", step })))] : []),
    ...(eye ? [button(eye, asking({ type: "eye" }))] : []),
    element("label", {}, chime, word("sound")),
    ...languageButtons(),
  );
}

const HANDLERS = {
  words(message) {
    remember("words", message);
    document.documentElement.lang = message.language;
  },
  lobby: ({ title, text, seats }) => showDoor(title, text, ...seats.map(seatButton), ...languageButtons()),
  seated: ({ token }) => remember("token", token),
  table(message) {
    byId("door").hidden = true;
    byId("table").hidden = false;
    table.show(message, afresh);
    afresh = waitingForHost = false;
  },
  closed({ text, button: label }) {
    waitingForHost = !label;
    if (label) line.close();
    afresh = true;
    showDoor("Trilude", text, ...(label ? [button(label, () => line.open(), "main")] : []));
  },
  refused: table.refused,
  hint: table.hint,
  sheet: (message) => sheets.read(message, turnTo),
};

const line = new Line(
  (message) => {
    byId("offline").hidden = true;
    HANDLERS[message.type]?.(message);
  },
  () => {
    afresh = true;
    byId("offline").textContent = word("reconnecting");
    byId("offline").hidden = waitingForHost;
  },
);

table.connect((message) => line.send(message));
byId("open-menu").onclick = openMenu;
line.open();
