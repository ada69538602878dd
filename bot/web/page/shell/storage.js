/** What the page keeps for this tab, or on this device. A frame may be denied both, and goes on. */

/** @typedef {"tab" | "device"} Place */

/**
 * @template Value
 * @param {Place} place
 * @param {string} key
 * @param {Value} otherwise
 * @returns {Value}
 */
export function recall(place, key, otherwise) {
  try {
    return JSON.parse(storage(place).getItem(named(place, key)) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {Place} place
 * @param {string} key
 * @param {unknown} value
 */
export function remember(place, key, value) {
  try {
    storage(place).setItem(named(place, key), JSON.stringify(value));
  } catch {
    // It is then forgotten at a reload.
  }
}

/** @param {Place} place */
function storage(place) {
  return place === "tab" ? sessionStorage : localStorage;
}

/**
 * Frames of one tab share its storage.
 * @param {Place} place
 * @param {string} key
 */
function named(place, key) {
  return `pinnacolo-${key}${place === "tab" ? `-${window.name}` : ""}`;
}
