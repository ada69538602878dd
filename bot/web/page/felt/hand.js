/** The player's cards. A card keeps its button from one view to the next, and so keeps the focus. */

/** @import {View} from "../shell/answers" */
import { card, faceOf } from "../drawings/cards.js";
import { fill, find, html } from "../shell/dom.js";
import { flyFrom } from "../shell/motion.js";
import { faceName, say } from "../shell/words.js";

const ROW = 6;
const DEALING_MS_A_CARD = 45;

const hand = find("#hand");

/**
 * @param {View} view
 * @param {{raised: string | null, pending: string | null}} choice
 */
export function drawHand(view, { raised, pending }) {
  const held = view.over ? [] : view.hand.filter((id) => pending !== `play ${id}`);
  const before = buttons().map((each) => ({
    each,
    place: placeOf(each),
    seen: each.getBoundingClientRect(),
  }));
  const focused = buttons().findIndex((each) => each === document.activeElement);

  for (const each of buttons()) if (!held.includes(each.dataset.card ?? "")) each.remove();
  held.forEach((id, index) => {
    const each =
      cardButton(id) ?? html("button", { type: "button", "data-card": id }, card(faceOf(id)));
    if (hand.children[index] !== each) hand.insertBefore(each, hand.children[index] ?? null);
    mark(each, id, view, id === raised, pending !== null);
  });
  const few = held.length <= ROW;
  hand.classList.toggle("few", few);
  hand.style.setProperty("--across", `${few ? held.length : Math.ceil(held.length / 2)}`);

  for (const { each, place, seen } of before) {
    if (each.isConnected && placeOf(each) !== place) flyFrom(each, seen);
  }
  if (focused >= 0 && !hand.contains(document.activeElement)) {
    buttons()[Math.min(focused, held.length - 1)]?.focus();
  }
}

/** @param {string} id */
export function cardButton(id) {
  return buttons().find((each) => each.dataset.card === id);
}

/**
 * Light up these cards, and no others.
 * @param {string[]} ids
 */
export function lightCards(ids) {
  for (const each of buttons()) each.classList.toggle("lit", ids.includes(each.dataset.card ?? ""));
}

/**
 * Keep cards out of sight until their turn comes to be drawn.
 * @param {string[]} ids
 */
export function holdBack(ids) {
  for (const id of ids) cardButton(id)?.classList.add("undrawn");
}

/**
 * Show the cards that were held back.
 * @param {DOMRect} [origin] Where they fly from.
 * @param {string} [face] Only those of this face.
 */
export function bringIn(origin, face) {
  const waiting = buttons().filter((each) => each.classList.contains("undrawn"));
  const wanted = waiting.filter((each) => !face || faceOf(each.dataset.card ?? "") === face);
  for (const each of wanted) {
    each.classList.remove("undrawn");
    if (origin) flyFrom(each, origin);
  }
}

/** @param {DOMRect} origin */
export function dealHand(origin) {
  buttons().forEach((each, index) => flyFrom(each, origin, (index + 1) * DEALING_MS_A_CARD));
}

export function focusHand() {
  const all = buttons();
  (all.find((each) => each.getAttribute("aria-disabled") === "false") ?? all[0])?.focus();
}

/**
 * Move among the cards with the arrows, Home and End.
 * @param {KeyboardEvent} event
 */
export function moveInHand(event) {
  const all = buttons();
  const at = all.findIndex((each) => each === document.activeElement);
  const row = all.filter((each) => each.offsetTop === all[0]?.offsetTop).length;
  /** @type {Record<string, number>} */
  const targets = {
    ArrowLeft: at - 1,
    ArrowRight: (at + 1) % all.length,
    ArrowUp: at >= row ? at - row : at,
    ArrowDown: at < row && row < all.length ? Math.min(at + row, all.length - 1) : at,
    Home: 0,
    End: -1,
  };
  const target = targets[event.key];
  if (target === undefined) return;
  event.preventDefault();
  if (at < 0) focusHand();
  else all.at(target)?.focus();
}

/**
 * Where the layout has it, whatever its movement.
 * @param {HTMLElement} element
 */
function placeOf({ offsetLeft, offsetTop }) {
  return `${offsetLeft} ${offsetTop}`;
}

function buttons() {
  return [...hand.querySelectorAll("button")];
}

/**
 * @param {HTMLButtonElement} element
 * @param {string} id
 * @param {View} view
 * @param {boolean} raised
 * @param {boolean} waiting
 */
function mark(element, id, view, raised, waiting) {
  const legal = view.legal.includes(`play ${id}`);
  const declared = id in view.declared;
  const twins = view.hand.filter((each) => faceOf(each) === view.drawn);
  const drawn = id === (twins.filter((each) => !(each in view.declared)).at(-1) ?? twins.at(-1));
  const pointed = view.pointed === `play ${id}`;

  element.classList.toggle("barred", view.my_turn && !view.offers.length && !legal);
  element.classList.toggle("declared", declared);
  element.classList.toggle("raised", raised);
  element.classList.toggle("pointed", pointed);
  // The tap that raises a card is meant to be followed by another.
  element.toggleAttribute("data-repeats", view.settings.confirm && legal && !raised);
  element.setAttribute("aria-disabled", `${!legal || waiting}`);
  const name = [
    faceName(faceOf(id)),
    declared && say("declared"),
    drawn && say("drawn"),
    pointed && say("suggested"),
    raised && say("tap-again"),
  ];
  element.setAttribute("aria-label", name.filter(Boolean).join(", "));
  const tag = raised ? say("play") : drawn && say("drawn");
  fill(
    element,
    element.firstChild,
    tag && html("span", { class: "tag" }, tag),
  );
}
