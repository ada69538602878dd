/** Cards, suits and icons, put together from drawings.svg. */

import DRAWINGS from "./drawings.svg";
import { html, svg } from "./dom.js";
import { faceName, say } from "./words.js";

const COURTS = ["K", "Q", "J"];

/** The drawings join the page, since browsers differ on which policy covers a linked one. */
export function addDrawings() {
  const drawings = new DOMParser().parseFromString(DRAWINGS, "image/svg+xml").documentElement;
  document.body.append(html("div", { class: "spoken", "aria-hidden": "true" }, drawings));
}

/** @param {string} card Such as QS1, or already a face. */
export function faceOf(card) {
  return card.replace(/[12]$/, "");
}

/**
 * A whole card, headed by its rank and suit.
 * @param {string} face
 */
export function card(face) {
  const { rank, suit } = parts(face);
  const picture = COURTS.includes(rank)
    ? [use(`court-${rank}`, 50, 98)]
    : rank === "A"
      ? [use("rosette", 50, 95), use(`suit-${suit}`, 50, 95, 0.44)]
      : [use(`suit-${suit}`, 50, 96, 0.62)];
  return svg(
    "svg",
    { class: "card", viewBox: "0 0 100 140", ...named(face) },
    rankAt(rank, rank === "10" ? 30 : 25, 29, 1.04),
    use(`suit-${suit}`, 75, 29, 0.37),
    ...picture,
  );
}

/**
 * Rank over suit, narrow enough for twelve in a row.
 * @param {string} face
 */
export function tile(face) {
  const { rank, suit } = parts(face);
  return svg(
    "svg",
    { class: "card tile", viewBox: "0 0 56 100", ...named(face) },
    rankAt(rank, rank === "10" ? 30 : 28, 27, 0.95),
    use(`suit-${suit}`, 28, 73, 0.4),
  );
}

export function back() {
  const attributes = { class: "card", viewBox: "0 0 100 140", "aria-hidden": "true" };
  return svg("svg", attributes, use("back", 0, 0));
}

/** @param {string} suit */
export function pip(suit) {
  const attributes = { class: "pip", viewBox: "-52 -52 104 104", "aria-hidden": "true" };
  return svg("svg", { ...attributes, "data-suit": suit }, use(`suit-${suit}`, 0, 0));
}

/** @param {string} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, use(`icon-${name}`, 0, 0));
}

/** The band at the foot of a declared card. */
export function declaredMark() {
  return html(
    "span",
    { class: "declared-mark", role: "img", "aria-label": say("declared") },
    icon("tick"),
  );
}

/** @param {string} face */
function parts(face) {
  return { rank: face.slice(0, -1).replace("T", "10"), suit: face.slice(-1) };
}

/** @param {string} face */
function named(face) {
  return {
    role: "img",
    "aria-label": faceName(face),
    "data-face": face,
    "data-suit": parts(face).suit,
  };
}

/**
 * @param {string} rank
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 */
function rankAt(rank, x, y, scale) {
  return svg("g", { class: "rank" }, use(`rank-${rank}`, x, y, scale));
}

/**
 * @param {string} id
 * @param {number} x
 * @param {number} y
 */
function use(id, x, y, scale = 1) {
  return svg("use", { href: `#${id}`, transform: `translate(${x} ${y}) scale(${scale})` });
}
