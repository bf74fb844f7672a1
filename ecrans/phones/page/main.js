// The page: what each message of the host does to it, and the menu. It knows no rule and has no words.

import { button, byId, element } from "./dom.js";
import * as door from "./door.js";
import { Line } from "./line.js";
import { recall, remember, word } from "./memory.js";
import * as sheets from "./sheets.js";
import { chimes } from "./signal.js";
import * as table from "./table.js";

let resting = false; // the host has said that it was stopping
let afresh = true; // no state has come on this connection yet

// Returns whether it left, and says so if not.
function send(message) {
  if (line.send(message)) return true;
  byId("offline").textContent = word("notSent");
  byId("offline").hidden = false;
  return false;
}

function languageButtons() {
  const { language, languages } = recall("words");
  const choose = (code) => (remember("language", code), sheets.close(), send({ type: "language", code }));
  const others = Object.entries(languages).filter(([code]) => code !== language);
  return others.map(([code, name]) => button(name, () => choose(code), "quiet"));
}

function openMenu() {
  const { title, hint, eye, match, step, sheets: own } = table.current();
  const chime = element("input", { type: "checkbox", checked: chimes(), onchange: () => remember("chime", chime.checked) });
  sheets.open(
    "menu",
    title,
    ...Object.entries(own).map(([name, label]) => button(label, () => sheets.request(name))),
    ...(hint ? [button(word("hint"), () => sheets.ask(hint.question, word("hint"), () => (sheets.close(), table.askHint())))] : []),
    ...(eye ? [button(eye, () => (sheets.close(), send({ type: "eye", match, step })))] : []),
    element("label", {}, chime, word("sound")),
    ...languageButtons(),
    door.notMe(send),
  );
}

const HANDLERS = {
  words(message) {
    remember("words", message);
    document.documentElement.lang = message.language;
  },
  door(message) {
    if (!byId("table").hidden) table.leave(message.own);
    door.show(message, send, [...languageButtons(), ...(message.own ? [door.notMe(send)] : [])]);
  },
  paired: ({ token }) => remember("token", token),
  table(message) {
    byId("door").hidden = true;
    byId("table").hidden = false;
    table.show(message, afresh);
    afresh = false;
    if (sheets.showing() === "menu") openMenu();
    else sheets.follow();
  },
  spare({ text, button: label }) {
    line.close();
    table.leave(false);
    door.show({ title: "Trilude", text }, send, label ? [button(label, () => line.open(), "main")] : []);
  },
  refused: (message) => (byId("table").hidden ? door.refuse(message.text) : table.refused(message)),
  hint: table.hint,
  sheet: sheets.read,
};

const line = new Line(
  (message) => {
    byId("offline").hidden = true;
    if (message.type !== "words") resting = Boolean(message.resting);
    HANDLERS[message.type]?.(message);
  },
  () => {
    afresh = true;
    if (resting || !byId("offline").hidden || !byId("help").hidden) return;
    byId("offline").textContent = word("reconnecting");
    byId("offline").hidden = false;
  },
);

table.connect(send);
sheets.connect(send);
byId("open-menu").onclick = openMenu;
line.open();
