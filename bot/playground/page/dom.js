/**
 * Build an element. Text goes in only as text, so nothing a user types becomes markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 */
export function element(tag, className = "", text = "") {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.textContent = text;
  return node;
}

/**
 * @param {string} className
 * @param {string} text
 * @param {() => void} onClick
 */
export function button(className, text, onClick) {
  const node = element("button", className, text);
  node.type = "button";
  node.addEventListener("click", onClick);
  return node;
}

/**
 * Give a parent exactly `count` children, keeping those it has so that focus and presses survive.
 * @param {Element} parent
 * @param {number} count
 * @param {() => Element} create
 */
export function resize(parent, count, create) {
  while (parent.children.length > count) parent.lastChild?.remove();
  while (parent.children.length < count) parent.append(create());
  return [...parent.children];
}

const drawn = new WeakMap();

/**
 * Tell whether `node` last showed something other than `value`, and remember the new value.
 * @param {Element} node
 * @param {unknown} value
 */
export function changed(node, value) {
  const key = JSON.stringify(value ?? null);
  if (drawn.get(node) === key) return false;
  drawn.set(node, key);
  return true;
}
