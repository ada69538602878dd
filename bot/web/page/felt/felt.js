/** The middle of the table: the trick, the last trick, the stock and the trump. */

/** @import {Child} from "../shell/dom.js" */
/** @import {Trick, View} from "../shell/answers" */
/** @import {AnyView, Side} from "../shell/types.js" */
import { back, card, pip } from "../drawings/cards.js";
import { fill, find, html } from "../shell/dom.js";
import { flyAway, flyFrom } from "../shell/motion.js";
import { SIDES, isWatching, nameOf, plateBox, sideOf } from "./seats.js";
import { matchHeaderColour } from "../shell/telegram.js";
import { say, suitName } from "../shell/words.js";

const TALL_FROM = 0.78;
const LOW_PX = 100;

const felt = find("#felt");
const slots = { mine: find("#my-slot"), theirs: find("#their-slot") };
const lastTrick = find("#last-trick");
const stock = find("#stock");
const banner = find("#banner");

/** The felt takes whatever room the text leaves, and its cards are sized from that. */
export function fitFelt() {
  const { clientWidth: width, clientHeight: height } = felt;
  felt.style.setProperty("--width", `${width}px`);
  felt.style.setProperty("--height", `${height}px`);
  felt.classList.toggle("tall", height > width * TALL_FROM);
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
    else fill(slots[side], side === "mine" && "offers" in view && view.my_turn && cue(view));
    slots[side].classList.remove("winner");
  }
  drawLastTrick(view.last_trick);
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
  if (origin) flyFrom(drawing, origin);
}

/** @param {Trick} trick */
export function markWinner(trick) {
  slots[sideOf(trick.mine)].classList.add("winner");
  showBanner(caption(trick.mine, trickCaption(trick)));
}

/** @param {Trick} trick */
export function gather(trick) {
  for (const slot of Object.values(slots)) {
    const drawing = slot.querySelector(".card");
    if (drawing) flyAway(drawing, drawing.getBoundingClientRect(), plateBox(sideOf(trick.mine)));
    fill(slot).classList.remove("winner");
  }
  showBanner();
  drawLastTrick(trick);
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
  document.body.toggleAttribute("data-late", late);
  matchHeaderColour();
}

export function stockBox() {
  return (stock.querySelector(".card") ?? stock).getBoundingClientRect();
}

export function mySlotBox() {
  return slots.mine.getBoundingClientRect();
}

/**
 * @param {boolean} mine
 * @param {string} text
 */
export function caption(mine, text) {
  return html("p", { class: mine && !isWatching() ? "caption mine" : "caption" }, text);
}

/** @param {Trick} trick */
export function trickCaption(trick) {
  return `${takerOf(trick)} +${trick.points}`;
}

/** @param {Trick} trick */
function takerOf({ mine }) {
  return isWatching() ? nameOf(sideOf(mine)) : say(mine ? "you-took" : "they-took");
}

/** @param {View} view */
function cue({ offers }) {
  return offers.length
    ? html("span", { class: "cue long" }, say("may-declare"))
    : html("span", { class: "cue" }, say("your-turn"));
}

/** @param {Trick | null} trick */
function drawLastTrick(trick) {
  lastTrick.classList.toggle("none", !trick);
  if (!trick) return void fill(lastTrick);
  fill(
    lastTrick,
    html("span", { class: "spoken" }, say("last-trick")),
    html("span", { class: "pair" }, card(trick.led), card(trick.reply)),
    html("span", { class: "taker" }, html("bdi", {}, takerOf(trick)), ` +${trick.points}`),
  );
}

/** @param {AnyView} view */
function drawPack({ upcard, stock: count, trump, late, tricks, over }) {
  colourCloth(late);
  if (upcard) {
    const pile = html("span", { class: "pile" }, back(), html("b", {}, count + 1));
    fill(
      stock,
      html("span", { class: "pair" }, pile, card(upcard)),
      html("span", {}, say("stock")),
    );
  } else {
    const progress = html("b", {}, `${say("trick")} ${tricks + 1}/24`);
    fill(stock, !over && progress, !over && late && html("span", {}, say("follow-suit")));
  }
  const seal = html(
    "span",
    { class: "seal", role: "img", "aria-label": suitName(trump) },
    pip(trump),
  );
  fill(find("#trump"), html("span", {}, say("trump")), seal);
}
