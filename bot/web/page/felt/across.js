/** A player's cards as they are seen from across the table: a fan of backs, and their melds. */

/** @import {Holding} from "../shell/answers" */
/** @import {AnyView, Side} from "../shell/types.js" */
import { back, cardOfWidth, chip, indexCard } from "../drawings/cards.js";
import { draw, find, html } from "../shell/dom.js";
import { SIDES, cardsOf, sideOf } from "./seats.js";
import { faceName, say } from "../shell/words.js";

const DEGREES_A_CARD = 3;

const fans = { mine: find("#my-cards"), theirs: find("#their-cards") };
const melds = { mine: find("#my-melds"), theirs: find("#their-melds") };

/** @param {AnyView} view */
export function drawHeldCards(view) {
  if ("opponent" in view) return drawHolding(view, "theirs", view.opponent, say("their-cards"));
  for (const side of SIDES) drawHolding(view, side, view.held[side], cardsOf(side));
}

/**
 * Take a card that is being played, and say where it was. A hidden card always leaves from the
 * middle of the fan, so that its place tells nothing.
 * @param {Side} side
 * @param {string} face
 */
export function takeCard(side, face) {
  const seen = [melds[side], fans[side]].map((each) => each.querySelector(`[data-face="${face}"]`));
  const backs = fans[side].querySelectorAll(".card:not([data-face])");
  const taken = seen[0] ?? seen[1] ?? backs[backs.length >> 1];
  const box = taken?.getBoundingClientRect();
  taken?.parentElement?.remove();
  return box?.width ? box : fanBox(side);
}

/**
 * Lay declared cards in front of their owner, and say where each is.
 * @param {Side} side
 * @param {string[]} faces
 */
export function layMeld(side, faces) {
  const lying = () => [...melds[side].querySelectorAll(".card")];
  const before = lying().map((each) => each.getAttribute("data-face") ?? "");
  const all = [...before, ...faces.filter((face) => !before.includes(face))];
  drawMelds(side, all, faces, []);
  return faces.map((face) => lying()[all.indexOf(face)]);
}

/**
 * For screen readers.
 * @param {string} whose
 * @param {number} holds
 * @param {string[]} seen
 */
export function holdingLabel(whose, holds, seen) {
  return [`${whose}: ${holds}`, ...seen.map(faceName)].join(", ");
}

/** @param {Side} side */
export function fanBox(side) {
  return fans[side].getBoundingClientRect();
}

/**
 * @param {AnyView} view
 * @param {Side} side
 * @param {Holding & {known?: string[]}} holding
 * @param {string} whose For screen readers.
 */
function drawHolding({ events }, side, { holds, face_up, known = [] }, whose) {
  drawFan(fans[side], known, holds - face_up.length - known.length);
  fans[side].setAttribute("aria-label", holdingLabel(whose, holds, [...face_up, ...known]));

  const declared = events.filter((each) => each.label && sideOf(each.mine) === side);
  const fresh = declared.flatMap(({ kind, faces }) => (kind === "swap" ? [] : faces));
  // Points with no card to show for them, as after a swap of the Dis, need their name.
  const chips = declared.map(({ kind, label, points }) => chip(points, kind === "meld" ? "" : label));
  drawMelds(side, face_up, fresh, chips);
}

/**
 * The backs that are there stay, since drawing twelve afresh costs a slow phone a frame.
 * @param {HTMLElement} fan
 * @param {string[]} known
 * @param {number} hidden
 */
function drawFan(fan, known, hidden) {
  for (const each of fan.querySelectorAll(".known")) each.remove();
  while (fan.children.length > hidden) fan.lastElementChild?.remove();
  while (fan.children.length < hidden) fan.append(html("span", {}, back()));
  fan.append(...known.map((face) => html("span", { class: "known" }, indexCard(face))));
  fan.querySelectorAll("span").forEach((held, at, all) => {
    const fromMiddle = at - (all.length - 1) / 2;
    held.style.transform = `translateY(${fromMiddle ** 2 / 6}px) rotate(${fromMiddle * DEGREES_A_CARD}deg)`;
  });
}

/**
 * @param {Side} side
 * @param {string[]} faces
 * @param {string[]} fresh Declared since the last trick.
 * @param {HTMLElement[]} chips For those.
 */
function drawMelds(side, faces, fresh, chips) {
  const row = melds[side];
  const width = row.clientHeight / 1.4;
  const cards = faces.map((face, at) => {
    const lit = faces.slice(0, at).filter((each) => each === face).length < fresh.filter((each) => each === face).length;
    return html("span", { class: lit && "fresh" }, cardOfWidth(face, width));
  });
  draw(row, ...cards, chips.length > 0 && html("p", {}, ...chips));
}
