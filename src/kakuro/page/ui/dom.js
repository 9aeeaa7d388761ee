// Building elements. Text only ever enters the page as text nodes and attributes.

import { msg } from "./translation.js";

/** @typedef {Node | string | null | false | undefined} Child */

const ICONS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  undo: "M9 14L4 9l5-5M4 9h10.5a5.5 5.5 0 010 11H11",
  redo: "M15 14l5-5-5-5M20 9H9.5a5.5 5.5 0 000 11H13",
  erase: "M9 5h11a1 1 0 011 1v12a1 1 0 01-1 1H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  notes: "M4 20l1-4.5L16.5 4a2.1 2.1 0 013.5 3.5L8.5 19zM14.5 6l3.5 3.5",
  hint: "M9.5 21h5M9 17.5h6c0-3.5 3-4 3-8.5a6 6 0 00-12 0c0 4.5 3 5 3 8.5z",
  help: "M12 21a9 9 0 100-18 9 9 0 000 18zM9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 16.5v.1",
  settings:
    "M4 7h9M17 7h3M4 17h3M11 17h9M15 9a2 2 0 100-4 2 2 0 000 4zM9 19a2 2 0 100-4 2 2 0 000 4z",
  restart: "M4 4v5h5M4.5 9A8 8 0 114 13",
  levels: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  calendar:
    "M5 5h14a1 1 0 011 1v13a1 1 0 01-1 1H5a1 1 0 01-1-1V6a1 1 0 011-1zM4 10h16M8 3v4M16 3v4",
  rising: "M3 18l6-6 4 3 8-9M15 6h6v6",
  statistics: "M5 20v-7M12 20V4M19 20V9",
  open: "M12 15V4M8 11l4 4 4-4M4 16v3a1 1 0 001 1h14a1 1 0 001-1v-3",
  camera:
    "M4 8h3.5L9 5.5h6L16.5 8H20a1 1 0 011 1v9a1 1 0 01-1 1H4a1 1 0 01-1-1V9a1 1 0 011-1zM12 16.2a3.2 3.2 0 100-6.4 3.2 3.2 0 000 6.4z",
  share: "M12 15V4M8 8l4-4 4 4M5 12v7a1 1 0 001 1h12a1 1 0 001-1v-7",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3",
  lab: "M9 3h6M10 3v6l-5.3 9.5A1.7 1.7 0 006.2 21h11.6a1.7 1.7 0 001.5-2.5L14 9V3M7 15h10",
  learn: "M12 6.5C10 5 7 4.5 3 5v13c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5zv13",
  walkthrough: "M3 20h5v-5h5v-5h5V5h3",
  more: "M12 4.5a1 1 0 100 2 1 1 0 000-2zM12 11a1 1 0 100 2 1 1 0 000-2zM12 17.5a1 1 0 100 2 1 1 0 000-2z",
  dice: "M6 4h12a2 2 0 012 2v12a2 2 0 01-2 2H6a2 2 0 01-2-2V6a2 2 0 012-2zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  skip: "M6 6l6 6-6 6M13 6l6 6-6 6",
  play: "M8 5.5v13l11-6.5z",
  pause: "M9 6v12M15 6v12",
  edit: "M11 5H5v14h14v-6M10 14l.7-3.2L18 3.5 20.5 6l-7.3 7.3z",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  download: "M12 4v11M8 11l4 4 4-4M5 20h14",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  bookmark: "M7 4h10v16l-5-4-5 4z",
  several: "M4 4h11v11H4zM19 9h1v11H9v-1",
  candidates: "M6 6h.1M12 6h.1M18 6h.1M6 12h.1M12 12h.1M18 12h.1M6 18h.1M12 18h.1M18 18h.1",
  colour: "M12 3.5c3.5 4 6 7.2 6 10.5a6 6 0 01-12 0c0-3.3 2.5-6.5 6-10.5z",
  total: "M18 8V5H6l7 7-7 7h12v-3",
  pin: "M9 3h6l-1 6 4 4v2H6v-2l4-4zM12 15v6",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  outline: "M12 3l9 9-9 9-9-9z",
  square: "M6 6h12v12H6z",
  across: "M3 9h18v6H3zM9 9v6M15 9v6",
  down: "M9 3h6v18H9zM9 9h6M9 15h6",
};

/** @typedef {keyof typeof ICONS} IconName */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | ((event: any) => void)>} attributes
 *   A function is a listener for the event of that name; `false` leaves an attribute out.
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => child != null && child !== false));
}

/**
 * Sets custom properties. A style attribute would be refused by the content security policy.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {Record<string, number>} values
 */
export function withNumbers(element, values) {
  for (const [name, value] of Object.entries(values)) {
    element.style.setProperty(`--${name}`, String(value));
  }
  return element;
}

/** @param {string} viewBox @param {string} outline @param {string} className */
export function drawing(viewBox, outline, className) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const path = document.createElementNS(svg.namespaceURI, "path");
  path.setAttribute("d", outline);
  svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("class", className);
  svg.setAttribute("aria-hidden", "true");
  svg.append(path);
  return svg;
}

/** @param {IconName} name */
export function icon(name) {
  return drawing("0 0 24 24", ICONS[name], "icon");
}

/** @param {IconName} name @param {string} label @param {() => void} click */
export function iconButton(name, label, click) {
  return h("button", { class: "round", "aria-label": label, title: label, click }, icon(name));
}

/** @param {IconName} name @param {string} label @param {string | (() => void)} to @param {string} [detail] */
export function menuItem(name, label, to, detail) {
  const content = [icon(name), h("span", {}, label), " ", h("small", {}, detail), icon("next")];
  return typeof to === "string"
    ? h("a", { href: to }, ...content)
    : h("button", { click: to }, ...content);
}

/** On one line with a dot between them, or else each on its own. @param {string[]} texts */
export function details(texts) {
  const parts = texts.flatMap((text) => (text ? [h("span", {}, text), " "] : []));
  return h("span", { class: "details" }, ...parts);
}

/** @param {string | Element} title @param {Child[]} actions */
export function topBar(title, ...actions) {
  return barUnder({ href: "#/", name: msg("Home") }, title, ...actions);
}

/** @param {{href: string, name: string}} parent @param {string | Element} title @param {Child[]} actions */
export function barUnder({ href, name }, title, ...actions) {
  const up = h("a", { class: "round", href, "aria-label": name }, icon("back"));
  const heading = typeof title === "string" ? h("h1", { tabindex: -1 }, title) : title;
  return h("header", { class: "bar" }, up, heading, ...actions);
}
