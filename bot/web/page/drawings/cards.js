/** Cards, suits and icons. The cards' drawings are those of the chat's picture. */

import CLASSIC from "../../../pictures/drawings/classic.svg";
import LARGE from "../../../pictures/drawings/large.svg";
import SIGNS from "../../../pictures/drawings/signs.svg";
import CHARACTERS from "./characters.svg";
import ICONS from "./icons.svg";
import { html, svg } from "../shell/dom.js";
import { faceName, suitName } from "../shell/words.js";

const CARD = { class: "card", viewBox: "0 0 100 140" };
const LEAST_CLASSIC_PX = 52;

/** @typedef {"classic" | "large"} Deck */

/** @type {Deck} */
let deck = "classic";

/** The drawings join the page, since browsers differ on which policy covers a linked one. */
export function addDrawings() {
  const drawings = [SIGNS, CLASSIC, LARGE, CHARACTERS, ICONS].map(
    (text) => new DOMParser().parseFromString(text, "image/svg+xml").documentElement,
  );
  document.body.append(html("div", { class: "spoken", "aria-hidden": "true" }, ...drawings));
}

/**
 * Change the deck, also for the cards that are drawn already.
 * @param {Deck} chosen
 */
export function useDeck(chosen) {
  document.body.dataset.deck = chosen;
  if (chosen === deck) return;
  deck = chosen;
  for (const each of document.querySelectorAll(".card[data-face]:not(.index)"))
    each.firstElementChild?.setAttribute("href", `#${deck}-${each.getAttribute("data-face")}`);
}

export function currentDeck() {
  return deck;
}

/** @param {string} card Such as QS1, or already a face. */
export function faceOf(card) {
  return card.replace(/[12]$/, "");
}

/** @param {string} card Or a face. */
export function suitOf(card) {
  return faceOf(card).slice(-1);
}

/**
 * A card of the reader's deck.
 * @param {string} face
 */
export function card(face) {
  return svg("svg", { ...CARD, ...named(face) }, use(`${deck}-${face}`));
}

/**
 * For where cards are small: rank over suit, in the left 56% of the card.
 * @param {string} face
 */
export function indexCard(face) {
  return svg("svg", { ...CARD, class: "card index", ...named(face) }, use(`index-${face}`));
}

/**
 * Whichever of the two is better read at this width.
 * @param {string} face
 * @param {number} width
 */
export function cardOfWidth(face, width) {
  return deck === "classic" && width >= LEAST_CLASSIC_PX ? card(face) : indexCard(face);
}

export function back() {
  return svg("svg", { ...CARD, "aria-hidden": "true" }, use("back"));
}

/** @param {string} suit */
export function pip(suit) {
  const attributes = { class: "pip", viewBox: "-52 -52 104 104", "aria-hidden": "true" };
  return svg("svg", { ...attributes, "data-suit": suit }, use(`suit-${suit}`));
}

/** @param {string} trump */
export function seal(trump) {
  return html("span", { class: "seal", role: "img", "aria-label": suitName(trump) }, pip(trump));
}

/**
 * Points, beside the cards that won them.
 * @param {number} points
 */
export function chip(points, label = "") {
  return html("b", { class: "chip" }, `${label} +${points}`.trimStart());
}

/** @param {string} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, use(`icon-${name}`));
}

/** @param {string} id */
export function use(id) {
  return svg("use", { href: `#${id}` });
}

/** @param {string} face */
function named(face) {
  return { role: "img", "aria-label": faceName(face), "data-face": face, "data-suit": suitOf(face) };
}
