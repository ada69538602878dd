/** The middle of the table: the trick, and whatever is shown over it. */

/** @import {Child} from "../shell/dom.js" */
/** @import {Trick} from "../shell/answers" */
/** @import {AnyView, Side} from "../shell/types.js" */
import { card, chip } from "../drawings/cards.js";
import { fill, find } from "../shell/dom.js";
import { flyFrom, flyOff } from "../shell/motion.js";
import { drawPack } from "./pack.js";
import { addToPile, drawPiles, pileBox } from "./piles.js";
import { SIDES, sideOf } from "./seats.js";
import { sound } from "../shell/sound.js";
import { matchHeaderColour } from "../telegram/client.js";

const LOW_PX = 104;

const felt = find("#felt");
const slots = { mine: find("#my-slot"), theirs: find("#their-slot") };
const banner = find("#banner");

/** The felt takes whatever room the text leaves, and its cards are sized from that. */
export function fitFelt() {
  const { clientWidth: width, clientHeight: height } = felt;
  felt.style.setProperty("--width", `${width}px`);
  felt.style.setProperty("--height", `${height}px`);
  felt.classList.toggle("low", height < LOW_PX);
}

/**
 * The felt at rest.
 * @param {AnyView} view
 * @param {string | null} played A face that the player has sent, and the view does not show yet.
 */
export function drawFelt(view, played) {
  for (const side of SIDES) {
    const led = view.led && sideOf(view.led.mine) === side ? view.led.face : null;
    const face = led ?? (side === "mine" ? played : null);
    if (face) lay(side, face);
    else fill(slots[side]);
    slots[side].classList.remove("winner");
  }
  colourCloth(view.late);
  drawPiles(view);
  drawPack(view);
  showBanner();
}

/**
 * @param {Side} side
 * @param {string} face
 */
export function isLaid(side, face) {
  return slots[side].firstElementChild?.getAttribute("data-face") === face;
}

/**
 * Put a card in a player's place, unless it is there already.
 * @param {Side} side
 * @param {string} face
 * @param {DOMRect} [origin]
 */
export function lay(side, face, origin) {
  if (isLaid(side, face)) return;
  const drawing = card(face);
  fill(slots[side], drawing);
  if (!origin) return;
  flyFrom(drawing, origin);
  sound("card");
}

/** @param {Trick} trick */
export function markWinner({ mine, points }) {
  const slot = slots[sideOf(mine)];
  slot.classList.add("winner");
  slot.append(chip(points));
}

/** @param {Trick} trick */
export function gather(trick) {
  const pile = pileBox(sideOf(trick.mine));
  for (const slot of Object.values(slots)) {
    slot.classList.remove("winner");
    slot.querySelector(".chip")?.remove();
    const drawing = slot.querySelector(".card");
    // It no longer counts as laid.
    drawing?.removeAttribute("data-face");
    if (drawing) flyOff(drawing, pile);
  }
  addToPile(trick);
  sound("trick");
}

/**
 * Show something over the felt, or with no argument, nothing.
 * @param {Child[]} children
 */
export function showBanner(...children) {
  return fill(banner, ...children);
}

/** @param {boolean} late */
export function colourCloth(late) {
  if (document.body.hasAttribute("data-late") === late) return;
  document.body.toggleAttribute("data-late", late);
  matchHeaderColour();
}

export function mySlotBox() {
  return slots.mine.getBoundingClientRect();
}
