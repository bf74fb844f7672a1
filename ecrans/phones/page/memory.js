// What the phone remembers: its token, its language, and the last words that the host gave it.

const kept = new Map(); // for a browser that refuses to store anything

export function recall(name) {
  try {
    return kept.get(name) ?? JSON.parse(localStorage.getItem(name));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  kept.set(name, value);
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {
    // It then lasts until the page is closed.
  }
}

export const word = (name) => recall("words")?.words[name] ?? "…";
