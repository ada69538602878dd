/** The server's sentences, with the cards in them made legible and speakable. */

import { pip } from "../drawings/cards.js";
import { html } from "./dom.js";
import { faceName, suitName } from "./words.js";

const CARD = String.raw`(?:\b(?:10|[AKQJ9]))?[♠♥♦♣]\uFE0F?`;
const MENTION = new RegExp(`(${CARD})`, "u");
/** Cards that stay on one line with their punctuation, such as "(K♠ Q♠)". */
const RUN = new RegExp(String.raw`(\(?${CARD}(?:\s${CARD}){0,4}[).,:;]?)`, "u");
/** @type {Record<string, string>} */
const SUITS = { "♠": "S", "♥": "H", "♦": "D", "♣": "C" };

/**
 * A font's own suits are small, and its black ones vanish on a dark ground.
 * @param {string} text
 */
export function prose(text) {
  const unbroken = (/** @type {string} */ run) =>
    html("span", { class: "run" }, ...replace(run, MENTION, chip));
  return html("span", {}, ...replace(text, RUN, unbroken));
}

/**
 * For a screen reader: cards by name, and no emoji at the start.
 * @param {string} text
 */
export function spoken(text) {
  return withoutEmoji(replace(text, MENTION, (mention) => read(mention).name).join(""));
}

/** @param {string} text */
export function withoutEmoji(text) {
  return text.replace(/^\p{Extended_Pictographic}\uFE0F?\s+/u, "");
}

/**
 * @template Piece
 * @param {string} text
 * @param {RegExp} pattern With one group, round all of it.
 * @param {(found: string) => Piece} replacement
 */
function replace(text, pattern, replacement) {
  return text.split(pattern).map((piece, index) => (index % 2 ? replacement(piece) : piece));
}

/** @param {string} mention */
function chip(mention) {
  const { rank, suit, name } = read(mention);
  const attributes = { class: "mention", role: "img", "aria-label": name, "data-suit": suit };
  return html("span", attributes, rank, pip(suit));
}

/** @param {string} mention */
function read(mention) {
  const bare = mention.replace("\uFE0F", "");
  const rank = bare.slice(0, -1);
  const suit = SUITS[bare.slice(-1)] ?? "";
  return { rank, suit, name: rank ? faceName(rank.replace("10", "T") + suit) : suitName(suit) };
}
