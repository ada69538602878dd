/** The score sheet of a finished deal. */

/** @import {AnyMatch} from "../table/board.js" */
/** @import {AnyDeal} from "../shell/types.js" */
import { icon } from "../drawings/cards.js";
import { button, html } from "../shell/dom.js";
import { stockBox } from "../felt/pack.js";
import { dealHand } from "../hand/hand.js";
import { focusHand } from "../hand/keys.js";
import { Panel, dismissPanel } from "../shell/panel.js";
import { prose, withoutEmoji } from "../shell/prose.js";
import { openReplay } from "./replay.js";
import { columns, countUp, totals } from "./tally.js";
import { matchLength, say } from "../shell/words.js";

/**
 * @param {AnyMatch} match
 * @param {number} number
 * @param {{back?: () => void, closed?: () => unknown}} after It goes `back` to where it was opened
 *   from. Otherwise the next deal follows.
 */
export function openSheet(match, number, after) {
  const { back, closed } = after;
  const goOn = () => {
    closed?.();
    startNextDeal();
  };
  const panel = new Panel("sheet", `${say("deal")} ${number}`, {
    afterwards: back ?? goOn,
    cross: false,
    cloth: true,
  });
  const attributes = { class: "button primary", "data-action": "close" };
  const close = () => button(attributes, dismissPanel, say(back ? "back" : "continue"));
  panel.offer(close());
  void panel.load(async () => {
    const deal = await match.deal(number);
    countUp(panel.dialog, `${match.view?.id} ${number}`);
    return () => ({
      title: withoutEmoji(deal.title),
      body: [
        totals(deal, deal.mine.total - deal.theirs.total, deal),
        html(
          "p",
          { class: "aside" },
          `${say("match-total")} · ${matchLength(match.view?.target ?? null)}`,
        ),
        sealedNote(deal),
        columns(deal),
        earlierTricks(deal),
      ],
      actions: [replayButton(match, deal, () => openSheet(match, number, after)), close()],
    });
  });
}

/** @param {AnyDeal} deal */
export function sealedNote({ sealed }) {
  return sealed && html("p", { class: "aside" }, sealed);
}

/**
 * For a player whose forced cards are played for them.
 * @param {AnyDeal} deal
 */
export function earlierTricks({ earlier = [] }) {
  const lines = earlier.map(({ text }) => html("p", {}, prose(text)));
  return lines.length > 0 && html("details", {}, html("summary", {}, say("earlier-tricks")), ...lines);
}

/**
 * A row for each of so many deals.
 * @param {AnyMatch} match
 * @param {number} count
 * @param {() => void} back
 */
export function sheetRows(match, count, back) {
  return Array.from({ length: count }, (_, index) =>
    button(
      { class: "row", "data-sheet": index + 1 },
      () => openSheet(match, index + 1, { back }),
      `${say("deal")} ${index + 1}`,
      icon("next"),
    ),
  );
}

/**
 * @param {AnyMatch} match
 * @param {AnyDeal} deal
 * @param {() => void} back
 */
export function replayButton(match, deal, back) {
  return (
    deal.tricks.length > 0 &&
    button({ "data-action": "replay" }, () => openReplay(match, deal, back), say("replay"))
  );
}

function startNextDeal() {
  dealHand(stockBox());
  focusHand();
}
