// The table as one seat sees it. The first tap of a move chooses a piece, and the second its place.

import * as board from "./board.js";
import { button, byId, drawing, element, update } from "./dom.js";
import { word } from "./memory.js";
import * as sheets from "./sheets.js";
import { signalTurn } from "./signal.js";
import { spend } from "./taps.js";

const READING = 4000; // milliseconds after which a result has been seen

let state = null;
let send = null;
let chosen = ""; // the key of a piece
let turns = new Map(); // by piece, which of its faces shows
let hinted = "";
let touched = false; // a piece has been tapped at this step
let hintWanted = false; // and no piece has been tapped since it was asked for
let endedAt = 0;
let pending = null; // what has been sent and not yet answered

export const current = () => state;

export function connect(sender) {
  send = sender;
}

function submit(message) {
  if (pending || !send({ ...message, match: state.match, step: state.step })) return;
  pending = { type: message.type, news: state.news[0] };
  spend();
  document.body.classList.add("sent");
}

const play = (move) => submit({ type: "move", move });
const choices = () => state.scene.choices.filter((choice) => choice.piece === chosen);
const news = () => state.news.map((line) => element("p", { className: "news" }, line));
const placeNamed = (key) => state.scene.places.find((place) => place.key === key);

function say(lines, className = "") {
  const paragraphs = lines.filter(Boolean).map((line) => (line.nodeType ? line : element("p", {}, line)));
  // A new box, so that it is not left scrolled.
  byId("detail").replaceWith(element("div", { id: "detail", className, onscroll: markMore }, ...paragraphs));
  requestAnimationFrame(markMore);
}

function markMore() {
  const { scrollHeight, scrollTop, clientHeight } = byId("detail");
  byId("more").hidden = scrollHeight - scrollTop - clientHeight < 8;
}

function showPlayers() {
  const players = state.players.map((player, seat) => ({ ...player, note: state.scene.notes[seat] ?? "" }));
  update(byId("players"), players, ({ name, score, note, turn, colour }) => {
    const item = element("li", { className: turn ? "turn" : "" }, element("span", {}, name), element("b", { className: state.scene.coins ? "coins" : "" }, score), element("small", {}, note));
    item.style.setProperty("--seat", colour);
    return item;
  });
  byId("players").dataset.count = players.length;
}

function showHand() {
  const hand = state.scene.hand;
  const faces = hand.map(({ key, label, faces }) => ({ key, label, face: faces[(turns.get(key) ?? 0) % faces.length] }));
  update(byId("hand"), faces, ({ key, label, face }) => {
    const onclick = () => tapPiece(state.scene.hand.find((piece) => piece.key === key));
    const made = element("button", { ariaLabel: label, onclick }, drawing(face));
    made.dataset.piece = key;
    return made;
  });
  hand.forEach(({ key, playable }, index) => {
    const className = key === chosen ? "chosen" : state.turn && !playable ? "idle" : "";
    Object.assign(byId("hand").children[index], { className, ariaPressed: key === chosen });
  });
  byId("hand").style.setProperty("--columns", Math.min(Math.max(hand.length, 5), hand.length > 7 && hand.length <= 12 ? 6 : 7));
  byId("hand").hidden = Boolean(state.ending);
  if (chosen) byId("hand").querySelector(".chosen")?.scrollIntoView({ block: "nearest" });
}

function showButtons() {
  const { ending, scene } = state;
  const buttons = [
    ...choices().filter((choice) => choice.button).map((choice) => button(choice.button, () => play(choice.move), "main")),
    ...scene.buttons.map(({ label, question, move }) =>
      button(label, () => sheets.ask(question, label, () => play(move)), scene.hand.some((piece) => piece.playable) ? "" : "main"),
    ),
    ...(ending?.next ? [button(ending.next, () => submit({ type: "next" }), "main")] : []),
  ];
  byId("buttons").replaceChildren(...buttons);
  byId("buttons").hidden = !scene.has_buttons && !buttons.length;
}

function lit() {
  if (!chosen) return [];
  const all = state.scene.tries ? state.scene.places.map((place) => ({ place: place.key, badge: [] })) : choices();
  return all.filter(({ place }) => place).map(({ place, badge }) => ({ place: placeNamed(place), badge, hinted: place === hinted }));
}

// What the move on this place would do or, with none, what the chosen piece can do.
function explain(place = null) {
  const all = choices();
  const choice = all.length === 1 ? all[0] : all.find((each) => each.place === place);
  board.drawOver(choice?.preview ?? [], choice?.place);
  const piece = state.scene.hand.find((each) => each.key === chosen);
  // Until the player has touched something, what has happened comes before what could.
  const first = touched || place ? [] : news();
  if (state.ending) say([state.ending.text, ...state.ending.sums.map(([label, figure]) => sheets.sum(label, figure)), ...news()]);
  else if (choice) say([...first, choice.text]);
  else if (piece) say([...first, ...all.filter((each) => each.notable).map((each) => each.text), piece.text]);
  else say([news()[0], state.scene.detail, ...news().slice(1)]);
}

function choose(key) {
  chosen = key;
  document.body.classList.toggle("choosing", Boolean(key));
  showHand();
  showButtons();
  const places = lit();
  board.light(places);
  explain(hinted);
  board.bringIntoSight(places.filter((each) => each.hinted || !state.scene.tries).map(({ place }) => place.centre));
}

function tapPiece(piece) {
  [hinted, hintWanted, touched] = ["", false, true];
  if (piece.key === chosen || !piece.playable) turns.set(piece.key, (turns.get(piece.key) ?? 0) + 1);
  choose(piece.playable ? piece.key : state.scene.chosen);
  if (!piece.playable) say([piece.text || piece.label], state.turn ? "bad" : "");
}

board.listen({
  pressed: (place) => place && !state.scene.tries && explain(place),
  tapped(place) {
    const move = place && (state.scene.tries ? `${chosen} ${place}` : choices().find((each) => each.place === place)?.move);
    if (move) play(move);
    else if (!chosen) byId("call").animate({ filter: ["brightness(1.6)", "none"], scale: [1.04, 1] }, 400);
  },
});

// A number stands for that item of the last state's list.
const inFull = (items, known) => items.map((item) => (typeof item === "number" ? known[item] : item));

// `afresh` is for the first state of a connection, whose steps may be counted from another start.
export function show(given, afresh) {
  const [before, sent] = [state, pending];
  const sameMatch = before?.match === given.match && before.title === given.title;
  const same = sameMatch && !afresh && before.step === given.step && before.seat === given.seat;
  const sameRound = sameMatch && before.round === given.round;
  state = given;
  state.scene.hand = inFull(given.scene.hand, before?.scene.hand);
  state.scene.board.shapes = inFull(given.scene.board.shapes, before?.scene.board.shapes);
  if (!sameRound) turns = new Map();
  if (!same) [hinted, hintWanted, touched] = ["", false, false];
  if (!same || sent?.type === "next") settle();
  if (!same) sheets.withdraw("question");
  if (sameMatch && state.round < before.round) sheets.withdraw("result");
  else if (!sameRound && sent?.type !== "next") keepResult(before);
  if (state.turn && !before?.turn) signalTurn();
  document.title = `${state.turn ? "● " : ""}${state.title}`;
  document.body.classList.toggle("my-turn", state.turn);
  document.body.classList.toggle("ended", Boolean(state.ending));
  document.body.classList.toggle("won", Boolean(state.ending?.won));
  Object.assign(byId("table").dataset, { match: state.match, step: state.step });
  byId("open-menu").ariaLabel = word("menu");
  byId("status").textContent = [state.stake, state.scene.status].filter(Boolean).join(" · ");
  byId("call").replaceChildren(state.prompt, element("span", {}, state.turn ? ` ${state.scene.instruction}` : ""));
  showPlayers();
  if (state.ending && !before?.ending) endedAt = performance.now();
  board.show(state.scene, !same, !sameRound || (state.ending && !same));
  choose(same && state.scene.hand.some((piece) => piece.key === chosen && piece.playable) ? chosen : state.scene.chosen);
  if (afresh && sent?.type === "move" && state.turn && sent.news === state.news[0]) say([word("lostMove")], "bad");
}

// The table has moved on, and this player may still have been reading.
function keepResult(before) {
  const unread = performance.now() - endedAt < READING || sheets.showing() || document.hidden;
  if (before?.ending?.next || (before?.ending?.over && unread)) sheets.keepResult(before.prompt, before.ending);
}

// `own` unless this phone is no longer its person's.
export function leave(own) {
  if (own) keepResult(state);
  else sheets.withdraw("result");
  for (const kind of ["menu", "question", "page"]) sheets.withdraw(kind);
  state = null;
  settle();
}

function settle() {
  pending = null;
  document.body.classList.remove("sent");
}

export function refused({ text, marks }) {
  settle();
  board.drawOver(marks);
  say([text], "bad");
}

// The choice is dropped now, so that the answer takes nothing from under a finger.
export function askHint() {
  if (!send({ type: "hint", match: state.match, step: state.step })) return;
  [hinted, hintWanted] = ["", true];
  choose(state.scene.chosen);
  say([word("thinking")], "good");
}

export function hint({ step, piece, place, text }) {
  if (step !== state?.step) return;
  if (hintWanted) (hinted = place), choose(piece);
  say([text], "good");
}

addEventListener("resize", () => state && requestAnimationFrame(() => (markMore(), showHand())));
