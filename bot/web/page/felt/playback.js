/** What happened between two views, as steps to be watched. */

/** @import {Step} from "./timeline.js" */
/** @import {TableEvent, Trick} from "../shell/answers" */
/** @import {AnyView} from "../shell/types.js" */
import { fanBox, layMeld, takeCard } from "./across.js";
import { back, card, faceOf } from "../drawings/cards.js";
import { find, html } from "../shell/dom.js";
import { colourCloth, gather, isLaid, lay, markWinner, showBanner } from "./felt.js";
import { bringIn } from "../hand/hand.js";
import { FLIGHT_MS, LEAVING_MS, flyAway, flyFrom } from "../shell/motion.js";
import { drawPack, layUpcard, stockBox } from "./pack.js";
import { isWatching, sideOf } from "./seats.js";
import { sound } from "../shell/sound.js";
import { vibrate } from "../telegram/client.js";
import { say } from "../shell/words.js";

const TRICK_MS = 900;
const MY_MELD_MS = 600;
const THEIR_MELD_MS = 1500;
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
    steps.splice(led ? -1 : steps.length, 0, [() => announceNewRules(view), () => void showBanner()]);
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
      return LEAVING_MS;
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
  const scored = `${event.label} +${points}`;
  switch (kind) {
    case "played":
      return [() => play(mine, face)];
    case "trick":
      return view.last_trick ? trickSteps(view.last_trick) : [];
    case "meld":
    case "dis":
      return own ? [() => declare(event)] : exhibit(event, scored, THEIR_MELD_MS);
    case "swap": {
      const dis = `9${view.trump}`;
      const swap = () => {
        if (!own) return flyAway(card(face), stockBox(), fanBox(sideOf(mine)));
        bringIn(stockBox(), face);
        layUpcard(dis, handBox());
      };
      if (own) return [swap, () => declare(event)];
      const [show, putDown] = exhibit({ ...event, faces: [dis] }, scored, THEIR_MELD_MS);
      return [show, swap, putDown];
    }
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
  lay(side, face, isOwn(mine) ? handBox() : takeCard(side, face));
  return FLIGHT_MS;
}

/**
 * Whether it is the reader's own doing.
 * @param {boolean} mine
 */
function isOwn(mine) {
  return mine && !isWatching();
}

function handBox() {
  return find("#hand").getBoundingClientRect();
}

/** @param {string} face */
function draw(face) {
  bringIn(stockBox(), face);
  flyAway(back(), stockBox(), fanBox("theirs"));
  return FLIGHT_MS / 2;
}

/**
 * The player's own cards are on their way to the felt already.
 * @param {TableEvent} event
 */
function declare({ label, points }) {
  showBanner(html("p", { class: "caption mine" }, `${label} +${points}`));
  sound("meld");
  vibrate("success");
  return MY_MELD_MS;
}

/**
 * Show another player's cards in the middle. Then a meld goes to lie in front of them, a swapped
 * Dis under the stock, and any other card to their hand.
 * @param {TableEvent} event
 * @param {string} text
 * @param {number} pause
 * @returns {Step[]}
 */
function exhibit({ kind, mine, faces, points }, text, pause) {
  const side = sideOf(mine);
  const drawings = faces.map(card);
  const show = () => {
    const row = html("div", { class: "shown" }, ...drawings);
    row.style.setProperty("--count", `${drawings.length}`);
    showBanner(row, html("p", { class: "caption" }, text));
    for (const drawing of drawings) flyFrom(drawing, kind === "last_card" ? stockBox() : fanBox(side));
    sound(points ? "meld" : "card");
    return pause;
  };
  const putDown = () => {
    const boxes = drawings.map((drawing) => drawing.getBoundingClientRect());
    if (kind === "meld") layMeld(side, faces).forEach((each, at) => flyFrom(each, boxes[at]));
    else if (kind === "swap") layUpcard(faces[0], boxes[0]);
    else drawings.forEach((each, at) => flyAway(each, boxes[at], fanBox(side)));
    showBanner();
    return FLIGHT_MS;
  };
  return [show, putDown];
}

/** @param {AnyView} view */
function announceNewRules(view) {
  drawPack(view);
  colourCloth(true);
  showBanner(
    html("p", { class: "caption rules" }, html("b", {}, say("stock-gone")), say("follow-suit")),
  );
  return NEW_RULES_MS;
}
