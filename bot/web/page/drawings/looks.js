/** Which deck the reader gets, and in how many colours. */

import { useDeck } from "./cards.js";

/** About 130% of the usual size, on Android and iOS alike. */
const LARGE_TEXT_PX = 20.5;

let largeByChoice = false;

/** @param {{large_cards?: boolean, four_colours?: boolean}} settings */
export function useLooks({ large_cards = false, four_colours = false }) {
  largeByChoice = large_cards;
  document.body.toggleAttribute("data-four-colours", four_colours);
  chooseDeck();
}

/** Whoever has enlarged their text gets the large indices too. */
export function chooseDeck() {
  const largeText = parseFloat(getComputedStyle(document.body).fontSize) >= LARGE_TEXT_PX;
  useDeck(largeByChoice || largeText ? "large" : "classic");
}
