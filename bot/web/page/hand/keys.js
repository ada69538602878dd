/** Moving among the cards with a keyboard. */

import { buttons } from "./hand.js";

export function focusHand() {
  const all = buttons();
  (all.find((each) => each.getAttribute("aria-disabled") === "false") ?? all[0])?.focus();
}

/** @param {KeyboardEvent} event */
export function moveInHand(event) {
  const all = buttons();
  const at = all.findIndex((each) => each === document.activeElement);
  /** @type {Record<string, () => HTMLElement | undefined>} */
  const targets = {
    ArrowLeft: () => all.at(at - 1),
    ArrowRight: () => all[(at + 1) % all.length],
    ArrowUp: () => nearest(all[at], -1),
    ArrowDown: () => nearest(all[at], 1),
    Home: () => all[0],
    End: () => all.at(-1),
  };
  const target = targets[event.key];
  if (!target) return;
  event.preventDefault();
  if (at < 0) focusHand();
  else target()?.focus();
}

/**
 * In the next row up or down.
 * @param {HTMLElement} from
 * @param {number} direction
 */
function nearest(from, direction) {
  const here = from.getBoundingClientRect();
  const others = buttons().map((each) => {
    const { x, y } = each.getBoundingClientRect();
    return { each, down: (y - here.y) * direction, distance: Math.hypot(x - here.x, y - here.y) };
  });
  return others.filter(({ down }) => down > 30).sort((a, b) => a.distance - b.distance)[0]?.each;
}
