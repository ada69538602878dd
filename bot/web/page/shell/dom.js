/** Building elements. Strings always become text nodes, so nothing is ever read as markup. */

import morphdom from "morphdom";

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(withAttributes(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(withAttributes(element, attributes), ...children);
}

/**
 * @param {Attributes} attributes
 * @param {() => unknown} onClick
 * @param {Child[]} children
 */
export function button(attributes, onClick, ...children) {
  const element = html("button", { type: "button", class: "button", ...attributes }, ...children);
  element.onclick = () => void onClick();
  return element;
}

/**
 * Replace an element's children, leaving out those that are false or missing.
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const present = children.filter((child) => child || child === 0);
  parent.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
  return parent;
}

/**
 * Make an element's children like these, changing only what differs, so that the focus and the
 * scroll stay. This is how every screen and panel follows its data. An element is known from one
 * drawing to the next by its id, its `data-key` or its `data-action`.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function draw(parent, ...children) {
  morphdom(parent, html("div", {}, ...children), {
    childrenOnly: true,
    getNodeKey: (node) =>
      node instanceof HTMLElement && (node.id || node.dataset.key || node.dataset.action),
    onBeforeElUpdated(shown, wanted) {
      shown.onclick = wanted.onclick;
      if (shown instanceof HTMLDetailsElement) wanted.toggleAttribute("open", shown.open);
      return true;
    },
  });
}

/**
 * An element of index.html.
 * @param {string} selector
 */
export function find(selector) {
  const element = document.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * @template {Element} Target
 * @param {Target} element
 * @param {Attributes} attributes
 */
function withAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === true) element.setAttribute(name, "");
    else if (value || value === 0 || value === "") element.setAttribute(name, `${value}`);
  }
  return element;
}
