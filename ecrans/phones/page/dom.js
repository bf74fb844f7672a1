// Making elements. Whatever comes from the host is set as text or as an attribute, and never read as markup.

const SVG = "http://www.w3.org/2000/svg";

export const byId = (id) => document.getElementById(id);

// A sign that follows a space, as in French, must not start a line.
const unbroken = (child) => (typeof child === "string" ? child.replace(/ (?=[!?:;»])/g, "\u00a0") : child);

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
