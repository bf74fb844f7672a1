// Making elements. Whatever comes from the host is set as text or as an attribute, and never read as markup.

const SVG = "http://www.w3.org/2000/svg";

export const byId = (id) => document.getElementById(id);

// No line breaks before a French sign, nor inside 2-4-4. Safari would draw a suit as an emoji.
function unbroken(child) {
  if (typeof child !== "string") return child;
  return child.replace(/ (?=[!?:;»])/g, "\u00a0").replace(/([\dA]-)(?=[\dA])/g, "$1\u2060").replace(/[♠♣♥♦]/g, "$&\ufe0e");
}

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.map(unbroken));
  return made;
}

export function button(label, onclick, className = "") {
  return element("button", { className, onclick }, label);
}

// From the host's [tag, attributes, ...children].
export function shape([tag, attributes, ...children]) {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.map((child) => (Array.isArray(child) ? shape(child) : child)));
  return made;
}

export const drawing = ({ box, shapes }) => shape(["svg", { viewBox: box.join(" ") }, ...shapes]);

const sources = new WeakMap(); // by element, what it was made from

// Gives `parent` a child for each item. Those that have not changed are left alone, which spares laying them out again.
export function update(parent, items, make) {
  const old = [...parent.children];
  items.forEach((item, index) => {
    const source = JSON.stringify(item);
    if (sources.get(old[index]) === source) return;
    const child = make(item, index);
    sources.set(child, source);
    if (old[index]) old[index].replaceWith(child);
    else parent.append(child);
  });
  for (const child of old.slice(items.length)) child.remove();
}
