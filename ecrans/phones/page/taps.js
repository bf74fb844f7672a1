// The second half of a double tap would land on whatever the first has put in its place: a move, perhaps.

const DOUBLE_TAP = 500; // milliseconds in which another tap on the same spot means nothing
const SAME_SPOT = 30; // pixels

let last = { x: 0, y: 0, at: -Infinity };
let spent = last;

// The latest tap has changed what is under the finger.
export function spend() {
  spent = last;
}

function guard(event) {
  const tap = { x: event.clientX, y: event.clientY, at: event.timeStamp };
  if (tap.at - spent.at < DOUBLE_TAP && Math.hypot(tap.x - spent.x, tap.y - spent.y) < SAME_SPOT) {
    event.stopPropagation();
    return;
  }
  last = tap;
  // A piece turns and the zoom switches at each tap, so those may be tapped quickly.
  if (event.type === "click" && event.target.closest("dialog, #door button, #open-menu, #buttons")) spend();
}

for (const type of ["pointerdown", "click"]) document.addEventListener(type, guard, true);
