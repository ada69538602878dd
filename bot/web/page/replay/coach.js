/** The review of the deal in a replay: fetching it, and what it says of each trick. */

/** @import {Match} from "../table/match.js" */
/** @import {Mistake, Review} from "../shell/answers" */
import { asFailure, persist } from "../network/api.js";
import { button, html } from "../shell/dom.js";
import { prose, withoutEmoji } from "../shell/prose.js";
import { say } from "../shell/words.js";

const POLL_MS = 600;

/**
 * Ask for it, and report each answer until it is done or no longer wanted.
 * @param {Match} match
 * @param {number} deal
 * @param {{wanted: () => boolean, answer: (review: Review) => void, failed: (why: string) => void}} listener
 */
export async function followReview(match, deal, { wanted, answer, failed }) {
  try {
    for (let first = true; wanted(); first = false) {
      const review = await persist(() => match.review(deal, first), wanted);
      answer(review);
      if (review.done) return;
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  } catch (error) {
    const { status, message } = asFailure(error);
    // One that the bot had to give up is simply gone.
    if (wanted()) failed(status === 404 || !message ? say("review-failed") : message);
  }
}

/**
 * @param {Match} match
 * @param {number} deal
 * @param {Mistake} mistake
 */
export function mistakeNote(match, deal, { decision, lines }) {
  return html(
    "div",
    { class: "mistake" },
    button({ "data-action": "try-again" }, () => match.tryAgain(deal, decision), withoutEmoji(say("try-again"))),
    ...lines.map((line) => html("p", {}, prose(withoutEmoji(line)))),
  );
}

/** @param {Mistake} mistake Its better move is such as "play QS1" or "meld KH1 QH2". */
export function betterCards({ better }) {
  return better.split(" ").slice(1);
}
