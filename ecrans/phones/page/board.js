// The board: its picture, the places that are lit, and moving about on one that is too large for the screen.

import { byId, shape, update } from "./dom.js";
import { word } from "./memory.js";

const FINGER = 48; // pixels
const SMALL = 40; // pixels across a place, under which it is worth coming closer
const SLIP = 10; // pixels that a finger may move in a tap
const LONG_PRESS = 450; // milliseconds, after which letting go plays nothing

const svg = byId("board");
const [picture, places, overlay] = ["picture", "places", "overlay"].map((id) => svg.appendChild(shape(["g", { id }])));
const pointers = new Map();
let room = null; // kept, since asking for it lays the whole page out
let scene = null;
let camera = null; // the point in the middle and the pixels to a unit; null shows the whole board
let steered = false; // the player has chosen this view
let lit = [];
let wanted = []; // the points to keep in sight when the phone is turned
let press = null;
let handlers = {};

// `pressed` gets the key of the place under a finger or a pointer, or null. `tapped` gets it after a tap.
export function listen(given) {
  handlers = given;
}

function wholeBoard() {
  const [x, y, width, height] = scene.board.box;
  return { x: x + width / 2, y: y + height / 2, scale: Math.min(room.width / width, room.height / height) };
}

function look() {
  if (!scene || !room?.width) return;
  const [left, top, width, height] = scene.board.box;
  if (camera && camera.scale <= wholeBoard().scale) camera = null;
  if (camera) {
    camera.x = Math.min(Math.max(camera.x, left), left + width);
    camera.y = Math.min(Math.max(camera.y, top), top + height);
  }
  const size = camera && [room.width / camera.scale, room.height / camera.scale];
  const box = camera ? [camera.x - size[0] / 2, camera.y - size[1] / 2, ...size] : scene.board.box;
  if (svg.getAttribute("viewBox") !== box.join(" ")) svg.setAttribute("viewBox", box.join(" "));
  const small = scene.tap_size > 0 && wholeBoard().scale * scene.tap_size < SMALL;
  Object.assign(byId("zoom"), { hidden: !camera && !small, textContent: camera ? "⊖" : "⊕", ariaLabel: word(camera ? "wholeBoard" : "zoom") });
}

// Near enough for a finger, unless that would leave one of these points out of sight.
export function bringIntoSight(points) {
  wanted = points;
  if (!scene.tap_size || !points.length || !room?.width || (!camera && wholeBoard().scale * scene.tap_size >= SMALL)) return;
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]);
    return [Math.min(...values) - scene.tap_size, Math.max(...values) + scene.tap_size];
  });
  const now = camera ?? wholeBoard();
  const fitting = Math.min(room.width / (right - left), room.height / (bottom - top));
  const scale = Math.min(Math.max(now.scale, FINGER / scene.tap_size), fitting);
  // It moves no further than it must.
  const within = (value, low, high, pixels) => Math.min(Math.max(value, high - pixels / scale / 2), low + pixels / scale / 2);
  camera = { x: within(now.x, left, right, room.width), y: within(now.y, top, bottom, room.height), scale };
  look();
}

function switchZoom() {
  const whole = wholeBoard();
  const [x, y] = (scene.tries ? null : lit[0]?.place.centre) ?? [whole.x, whole.y];
  camera = camera ? null : { x, y, scale: FINGER / scene.tap_size };
  steered = Boolean(camera);
  look();
}

// A view that the player chose stays until the round ends. Any other shows the whole board again after a move.
export function show(given, moved, roundOver) {
  scene = given;
  update(picture, scene.board.shapes, shape);
  if (roundOver) steered = false;
  if (moved && !steered) camera = null;
  look();
}

// Each is a place of the scene, with the shapes to draw on it.
export function light(given) {
  lit = given;
  places.replaceChildren(
    ...lit.map(({ place, badge, hinted }) => {
      const attributes = { class: hinted ? "place hinted" : "place", role: "button", "aria-label": place.label };
      return shape(["g", { ...attributes, "data-place": place.key }, ["g", { class: "outline" }, place.outline], ...badge]);
    }),
  );
}

// They stand in for the badge of `place`, if one is given.
export function drawOver(shapes, place) {
  for (const each of places.children) each.classList.toggle("previewed", each.dataset.place === place);
  overlay.replaceChildren(...shapes.map(shape));
}

// The place under the finger or, on a board whose places can be small, the nearest within reach. A laid piece is none.
function placeOf(event) {
  // Not the event's target, which a browser may have moved to something that can be tapped.
  const touched = (event.detail === 0 && event.type === "click" ? null : document.elementFromPoint(event.clientX, event.clientY)) ?? event.target;
  const under = touched.closest("[data-place]");
  if (under || !scene?.tap_size || picture.contains(touched)) return under?.dataset.place ?? null;
  const reaches = lit.map(({ place }) => {
    const { x, y } = new DOMPoint(...place.centre).matrixTransform(svg.getScreenCTM());
    return [Math.hypot(x - event.clientX, y - event.clientY), place.key];
  });
  return reaches.filter(([distance]) => distance <= FINGER / 2).sort(([a], [b]) => a - b)[0]?.[1] ?? null;
}

function spread() {
  const [one, other = one] = pointers.values();
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, gap: Math.hypot(one.x - other.x, one.y - other.y) };
}

// What was under the fingers stays under them.
function follow(before, after) {
  const from = camera ?? wholeBoard();
  const scale = Math.min(from.scale * (before.gap ? after.gap / before.gap : 1), (4 * FINGER) / scene.tap_size);
  const [middleX, middleY] = [room.left + room.width / 2, room.top + room.height / 2];
  const x = from.x + (before.x - middleX) / from.scale - (after.x - middleX) / scale;
  const y = from.y + (before.y - middleY) / from.scale - (after.y - middleY) / scale;
  [camera, steered] = [{ x, y, scale }, true];
  look();
}

svg.addEventListener("pointerdown", (event) => {
  room = svg.getBoundingClientRect();
  if (event.isPrimary) pointers.clear(); // iOS can lose a pointerup
  pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  press = pointers.size === 1 ? { x: event.clientX, y: event.clientY, at: event.timeStamp, place: placeOf(event) } : null;
  handlers.pressed(press?.place ?? null);
});

svg.addEventListener("pointermove", (event) => {
  if (!pointers.has(event.pointerId)) return handlers.pressed(placeOf(event));
  if (press && Math.hypot(event.clientX - press.x, event.clientY - press.y) <= SLIP) return;
  if (press) handlers.pressed(null);
  press = null;
  const before = spread();
  pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  if (scene.tap_size) follow(before, spread());
});

for (const type of ["pointerup", "pointercancel"]) {
  addEventListener(type, (event) => {
    if (!pointers.delete(event.pointerId)) return;
    const ended = press;
    press = null;
    if (ended && type === "pointerup" && event.timeStamp - ended.at < LONG_PRESS) handlers.tapped(ended.place);
  });
}

// A screen reader's double tap comes as a click with no pointer before it.
svg.addEventListener("click", (event) => event.detail === 0 && handlers.tapped(placeOf(event)));
svg.addEventListener("contextmenu", (event) => event.preventDefault());
// A browser sends no click for the tap that follows a quick pan.
byId("zoom").onpointerdown = switchZoom;
byId("zoom").onclick = (event) => event.detail === 0 && switchZoom();
new ResizeObserver(() => {
  room = svg.getBoundingClientRect();
  look();
  if (scene) bringIntoSight(wanted);
}).observe(byId("glass"));
