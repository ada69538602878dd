/** What happened between two views, as steps to be watched. */

/** @import {Step} from "./timeline.js" */
/** @import {TableEvent, Trick} from "../shell/answers" */
/** @import {AnyView} from "../shell/types.js" */
import { back, card, faceOf } from "../drawings/cards.js";
import { html } from "../shell/dom.js";
import { caption, colourCloth, gather, isLaid, lay, markWinner, showBanner, stockBox } from "./felt.js";
import { bringIn } from "./hand.js";
import { FLIGHT_MS, flyAway, flyFrom } from "../shell/motion.js";
import { cardsBox, isWatching, sideOf, takeCard } from "./seats.js";
import { vibrate } from "../shell/telegram.js";
import { say } from "../shell/words.js";

const TRICK_MS = 1000;
const MY_MELD_MS = 900;
const THEIR_MELD_MS = 1600;
const SHOWN_CARD_MS = 1000;
const NEW_RULES_MS = 1500;

/**
 * @param {AnyView} view
 * @param {AnyView} before
 * @returns {Step[]}
 */
export function stepsBetween(view, before) {
  const events = view.events.filter((event) => event.at > before.version);
  const steps = events.map((event) => stepsOf(event, view));
  if (view.late && !before.late) {
    // The rules change before the lead that may have come with them.
    const led = view.led && events.at(-1)?.kind === "played";
    steps.splice(led ? -1 : steps.length, 0, [announceNewRules, () => void showBanner()]);
  }
  return steps.flat();
}

/**
 * @param {Trick} trick
 * @returns {Step[]}
 */
export function trickSteps(trick) {
  return [
    () => play(trick.led_by_me, faceOf(trick.led)),
    () => play(!trick.led_by_me, faceOf(trick.reply)),
    () => {
      markWinner(trick);
      return TRICK_MS;
    },
    () => {
      gather(trick);
      return FLIGHT_MS;
    },
  ];
}

/**
 * @param {TableEvent} event
 * @param {AnyView} view
 * @returns {Step[]}
 */
function stepsOf(event, view) {
  const { kind, mine, faces, points } = event;
  const [face = ""] = faces;
  const own = isOwn(mine);
  switch (kind) {
    case "played":
      return [() => play(mine, face)];
    case "trick":
      return view.last_trick ? trickSteps(view.last_trick) : [];
    case "meld":
    case "dis":
    case "swap":
      return exhibit(event, `${event.label} +${points}`, own ? MY_MELD_MS : THEIR_MELD_MS);
    case "last_card":
      return own ? [() => draw(face)] : exhibit(event, say("last-card"), SHOWN_CARD_MS);
    case "drew":
    case "upcard":
      return own ? [() => draw(face)] : [];
    default:
      return [];
  }
}

/**
 * @param {boolean} mine
 * @param {string} face
 */
function play(mine, face) {
  const side = sideOf(mine);
  if (isLaid(side, face)) return 0;
  lay(side, face, isOwn(mine) ? cardsBox(side) : takeCard(side, face));
  return FLIGHT_MS;
}

/**
 * Whether it is the reader's own doing.
 * @param {boolean} mine
 */
function isOwn(mine) {
  return mine && !isWatching();
}

/** @param {string} face */
function draw(face) {
  bringIn(stockBox(), face);
  flyAway(back(), stockBox(), cardsBox("theirs"));
  return FLIGHT_MS / 2;
}

/**
 * Lay cards out in the middle under a caption, and then give them back.
 * @param {TableEvent} event
 * @param {string} text
 * @param {number} pause
 * @returns {Step[]}
 */
function exhibit({ kind, mine, faces }, text, pause) {
  const drawings = faces.map(card);
  const owner = () => cardsBox(sideOf(mine));
  const show = () => {
    const row = html("div", { class: "shown" }, ...drawings);
    row.style.setProperty("--count", `${drawings.length}`);
    showBanner(row, caption(mine, text));
    const origin = kind === "swap" || kind === "last_card" ? stockBox() : owner();
    for (const drawing of drawings) flyFrom(drawing, origin);
    if (isOwn(mine)) vibrate("success");
    return pause;
  };
  const giveBack = () => {
    for (const drawing of drawings) flyAway(drawing, drawing.getBoundingClientRect(), owner());
    if (isOwn(mine) && kind === "swap") bringIn(stockBox(), faces[0]);
    showBanner();
    return FLIGHT_MS / 2;
  };
  return [show, giveBack];
}

function announceNewRules() {
  colourCloth(true);
  showBanner(
    html("p", { class: "caption rules" }, html("b", {}, say("stock-gone")), say("follow-suit")),
  );
  return NEW_RULES_MS;
}
