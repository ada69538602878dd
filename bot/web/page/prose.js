/** The server's sentences, with the cards in them made legible and speakable. */

import { pip } from "./cards.js";
import { html } from "./dom.js";
import { faceName, suitName } from "./words.js";

const MENTION = /((?:\b(?:10|[AKQJ9]))?[♠♥♦♣]\uFE0F?)/u;
/** @type {Record<string, string>} */
const SUITS = { "♠": "S", "♥": "H", "♦": "D", "♣": "C" };

/**
 * A font's own suits are small, and its black ones vanish on a dark ground.
 * @param {string} text
 */
export function prose(text) {
  const pieces = text.split(MENTION).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const { rank, suit, name } = read(piece);
    const attributes = { class: "mention", role: "img", "aria-label": name, "data-suit": suit };
    return html("span", attributes, rank, pip(suit));
  });
  return html("span", {}, ...pieces);
}

/**
 * For a screen reader: cards by name, and no emoji at the start.
 * @param {string} text
 */
export function spoken(text) {
  const pieces = text.split(MENTION).map((piece, index) => (index % 2 ? read(piece).name : piece));
  return withoutEmoji(pieces.join(""));
}

/** @param {string} text */
export function withoutEmoji(text) {
  return text.replace(/^\p{Extended_Pictographic}\uFE0F?\s+/u, "");
}

/** @param {string} mention */
function read(mention) {
  const bare = mention.replace("\uFE0F", "");
  const rank = bare.slice(0, -1);
  const suit = SUITS[bare.slice(-1)] ?? "";
  return { rank, suit, name: rank ? faceName(rank.replace("10", "T") + suit) : suitName(suit) };
}
