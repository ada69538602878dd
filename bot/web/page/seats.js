/** The two players' plates, and the opponent's cards. */

/** @import {Side, View} from "./types.js" */
import { back, tile } from "./cards.js";
import { fill, find, html } from "./dom.js";
import { pulse } from "./motion.js";
import { faceName, matchLength, say } from "./words.js";

/** @type {Side[]} */
export const SIDES = ["mine", "theirs"];

const plates = { mine: find("#my-plate"), theirs: find("#their-plate") };
const theirCards = find("#their-cards");
const presence = find("#presence");

/** @param {boolean} mine */
export function sideOf(mine) {
  return mine ? "mine" : "theirs";
}

/** @param {Side} side */
export function plateBox(side) {
  return plates[side].getBoundingClientRect();
}

/**
 * Where a player's cards are.
 * @param {Side} side
 */
export function cardsBox(side) {
  return (side === "mine" ? find("#near-rail") : theirCards).getBoundingClientRect();
}

/**
 * Take a card from the opponent's rail, and say where it was.
 * @param {string} face
 */
export function takeTheirCard(face) {
  const held = theirCards.querySelector(`[data-face="${face}"], .backs > :last-child > .card`);
  const box = held?.getBoundingClientRect();
  (held?.closest(".backs > *") ?? held)?.remove();
  return box?.width ? box : cardsBox("theirs");
}

/** @param {View} view */
export function drawPlates({ opponent, score, deal, target }) {
  fill(
    find("#terms"),
    html("b", {}, target ? `${say("deal")} ${deal}` : "Pinnacolo"),
    matchLength(target),
  );
  fill(find("#their-name"), opponent.name);
  presence.dataset.here = `${opponent.here}`;
  const whereabouts = opponent.here ? say("here") : html("span", { class: "spoken" }, say("away"));
  fill(presence, opponent.kind === "person" && whereabouts);
  for (const side of SIDES) {
    const total = find(`[data-total="${side}"]`);
    const shown = total.textContent;
    fill(total, score[side].total);
    if (shown && Number(shown) < score[side].total) pulse(total);
  }
}

/** @param {View} view */
export function drawTheirCards({ opponent: { holds, face_up, known } }) {
  const seen = [...face_up, ...known];
  const backs = Array.from({ length: holds - seen.length }, () => html("span", {}, back()));
  fill(
    theirCards,
    ...seen.map(tile),
    backs.length > 0 && html("div", { class: "backs" }, ...backs),
  );
  const label = [`${say("their-cards")}: ${holds}`, ...seen.map(faceName)];
  theirCards.setAttribute("aria-label", label.join(", "));
}
