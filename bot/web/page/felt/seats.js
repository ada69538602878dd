/** The two players' plates, and the cards that are seen from across the table. */

/** @import {Holding} from "../shell/answers" */
/** @import {AnyView, Side} from "../shell/types.js" */
import { back, indexCard } from "../drawings/cards.js";
import { fill, find, html } from "../shell/dom.js";
import { face } from "../drawings/portraits.js";
import { pulse } from "../shell/motion.js";
import { faceName, matchLength, say } from "../shell/words.js";

/** @type {Side[]} */
export const SIDES = ["mine", "theirs"];

const plates = { mine: find("#my-plate"), theirs: find("#their-plate") };
const rails = { mine: find("#my-cards"), theirs: find("#their-cards") };
const presence = find("#presence");

/** @type {Record<Side, string>} */
let names = { mine: "", theirs: "" };
let watching = false;

/**
 * As on the plates.
 * @param {Side} side
 */
export function nameOf(side) {
  return names[side];
}

/** @param {Side} side */
export function portraitOf(side) {
  return face(names[side]);
}

/** Whether the reader has no seat at this table, so that nobody is "you". */
export function isWatching() {
  return watching;
}

/** @param {AnyView} view */
export function turnIn(view) {
  if ("turn" in view) return view.turn;
  return view.over ? null : sideOf(view.my_turn);
}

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
  return (side === "mine" ? find("#near-rail") : rails.theirs).getBoundingClientRect();
}

/**
 * Take a card from a rail, and say where it was.
 * @param {Side} side
 * @param {string} face
 */
export function takeCard(side, face) {
  const held = rails[side].querySelector(`[data-face="${face}"], .backs > :last-child > .card`);
  const box = held?.getBoundingClientRect();
  (held?.closest(".backs > *") ?? held)?.remove();
  return box?.width ? box : cardsBox(side);
}

/** @param {AnyView} view */
export function drawPlates(view) {
  const { score, deal, target } = view;
  const opponent = "opponent" in view ? view.opponent : null;
  watching = !opponent;
  names = "names" in view ? view.names : { mine: say("you"), theirs: view.opponent.name };
  fill(
    find("#terms"),
    html("b", {}, target ? `${say("deal")} ${deal}` : "Pinnacolo"),
    matchLength(target),
  );
  presence.dataset.here = `${opponent?.here ?? false}`;
  const whereabouts = opponent?.here ? say("here") : html("span", { class: "spoken" }, say("away"));
  fill(presence, opponent?.kind === "person" && whereabouts);
  for (const side of SIDES) {
    fill(find(side === "mine" ? "#my-name" : "#their-name"), names[side]);
    const total = find(`[data-total="${side}"]`);
    const shown = total.textContent;
    fill(total, score[side].total);
    if (shown && Number(shown) < score[side].total) pulse(total);
  }
}

/** @param {AnyView} view */
export function drawHeldCards(view) {
  if ("opponent" in view) return void drawHolding(rails.theirs, view.opponent, say("their-cards"));
  for (const side of SIDES) drawHolding(rails[side], view.held[side], cardsOf(side));
}

/** @param {Side} side */
export function cardsOf(side) {
  return `${names[side]}, ${say("cards-held")}`;
}

/**
 * The cards that can be read, and then backs for the rest.
 * @param {HTMLElement} rail
 * @param {Holding & {known?: string[]}} holding
 * @param {string} whose For screen readers.
 */
export function drawHolding(rail, { holds, face_up, known = [] }, whose) {
  const seen = [...face_up, ...known];
  const backs = Array.from({ length: holds - seen.length }, () => html("span", {}, back()));
  rail.setAttribute("aria-label", [`${whose}: ${holds}`, ...seen.map(faceName)].join(", "));
  return fill(
    rail,
    ...seen.map(indexCard),
    backs.length > 0 && html("div", { class: "backs" }, ...backs),
  );
}
