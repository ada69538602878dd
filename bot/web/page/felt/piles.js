/** The tricks that each player has won. The last one lies face up on its winner's pile. */

/** @import {Trick} from "../shell/answers" */
/** @import {AnyView, Side} from "../shell/types.js" */
import { back, chip, indexCard } from "../drawings/cards.js";
import { draw, find, html } from "../shell/dom.js";
import { appear } from "../shell/motion.js";
import { SIDES, isWatching, nameOf, sideOf } from "./seats.js";
import { faceName, say } from "../shell/words.js";

const MOST_BACKS = 4;

const piles = { mine: find("#my-pile"), theirs: find("#their-pile") };
let won = { mine: 0, theirs: 0 };

/** @param {Pick<AnyView, "won" | "last_trick">} view */
export function drawPiles({ won: counts, last_trick: last }) {
  won = counts;
  const button = find("#piles");
  button.classList.toggle("none", !last);
  const told = last ? [trickCaption(last), faceName(last.led), faceName(last.reply)] : [];
  button.setAttribute("aria-label", `${say("last-trick")}: ${told.join(", ")}`);
  for (const side of SIDES) {
    const top = last && sideOf(last.mine) === side ? last : null;
    // A pile thickens more and more slowly, as it does to the eye.
    const backs = Math.min(MOST_BACKS, Math.ceil(Math.sqrt(won[side] - (top ? 1 : 0))));
    draw(
      piles[side],
      ...Array.from({ length: backs }, back),
      top &&
        html(
          "span",
          { class: "overlapped" },
          indexCard(top.led),
          indexCard(top.reply),
          chip(top.points),
        ),
    );
  }
}

/** @param {Trick} trick */
export function addToPile(trick) {
  const side = sideOf(trick.mine);
  drawPiles({ won: { ...won, [side]: won[side] + 1 }, last_trick: trick });
  const top = piles[side].lastElementChild;
  if (top) appear(top);
}

/** @param {Side} side */
export function pileBox(side) {
  return piles[side].getBoundingClientRect();
}

/** @param {Trick} trick */
export function trickCaption({ mine, points }) {
  const taker = isWatching() ? nameOf(sideOf(mine)) : say(mine ? "you-took" : "they-took");
  return `${taker} +${points}`;
}
