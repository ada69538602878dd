/** One trick of a replay, as it lay on the table. */

/** @import {Holding, OpenTrick} from "../shell/answers" */
/** @import {PastTrick, Side} from "../shell/types.js" */
import { holdingLabel } from "../felt/across.js";
import { back, card, currentDeck, faceOf, icon, indexCard, seal } from "../drawings/cards.js";
import { html } from "../shell/dom.js";
import { cardsOf, nameOf, portraitOf, sideOf } from "../felt/seats.js";
import { say } from "../shell/words.js";

/** @type {Side[]} */
export const FAR_TO_NEAR = ["theirs", "mine"];

/**
 * @param {PastTrick} trick
 * @param {string} trump
 * @param {{better: string[], roomy: boolean}} looks The cards that the review points out, and
 *   whether there is room for cards large enough to be read in the classic deck.
 */
export function position(trick, trump, { better, roomy }) {
  const whole = roomy ? card : indexCard;
  const overlapped = currentDeck() === "large" ? indexCard : whole;
  const [far, near] = FAR_TO_NEAR.map((side) =>
    "held" in trick ? watchedCards(trick.held[side], side) : openCards(trick, side, better, overlapped),
  );
  const played = FAR_TO_NEAR.map((side) => {
    const won = side === sideOf(trick.mine);
    const points = won && html("b", { "aria-hidden": "true" }, `+${trick.points}`);
    return html("span", { class: won ? `${side} took` : side }, whole(faceOf(playedBy(trick, side))), points);
  });
  const { upcard, stock } = trick;
  const middle = html(
    "div",
    { class: "replay-middle" },
    html("div", { class: "replay-players" }, ...FAR_TO_NEAR.map((side) => player(side, trick.score[side]))),
    html("div", { class: "replay-trick" }, ...(trick.led_by_me ? played.reverse() : played)),
    html(
      "div",
      { class: "replay-pack" },
      upcard && html("p", {}, html("span", {}, indexCard(faceOf(upcard)), back()), `${say("stock")} ${stock + 1}`),
      html("p", {}, seal(trump), say("trump")),
    ),
  );
  return [far, middle, near];
}

/**
 * @param {Side} side
 * @param {number} points
 */
function player(side, points) {
  return html("p", {}, portraitOf(side), html("bdi", {}, nameOf(side)), html("b", {}, points));
}

/**
 * @param {OpenTrick} trick
 * @param {Side} side
 * @param {string[]} better
 * @param {typeof card} inHand
 */
function openCards(trick, side, better, inHand) {
  const slots = (/** @type {boolean} */ declared) =>
    trick.hands[side]
      .filter((id) => trick.declared.includes(id) === declared)
      .map((id) => {
        const pointed = better.includes(id);
        const notes = [declared && say("declared"), pointed && say("suggested")].filter(Boolean);
        return html(
          "span",
          { class: pointed ? "better" : id === playedBy(trick, side) && "chosen" },
          (declared ? indexCard : inHand)(faceOf(id)),
          pointed && icon("tick"),
          notes.length > 0 && html("span", { class: "spoken" }, notes.join(", ")),
        );
      });
  return seat(side, { role: "group", "aria-label": nameOf(side) }, slots(false), slots(true));
}

/**
 * @param {Holding} holding
 * @param {Side} side
 */
function watchedCards({ holds, face_up }, side) {
  const label = holdingLabel(cardsOf(side), holds, face_up);
  const backs = Array.from({ length: holds - face_up.length }, () => html("span", {}, back()));
  const declared = face_up.map((face) => html("span", {}, indexCard(face)));
  return seat(side, { role: "img", "aria-label": label }, backs, declared);
}

/**
 * @param {Side} side
 * @param {Record<string, string>} name
 * @param {HTMLElement[]} held
 * @param {HTMLElement[]} declared
 */
function seat(side, name, held, declared) {
  held.forEach((each, index) => each.style.setProperty("--off-centre", `${index - (held.length - 1) / 2}`));
  return html(
    "div",
    { class: `replay-seat ${side}`, ...name },
    html("div", { class: "replay-hand" }, ...held),
    html("div", { class: "replay-hand replay-melds" }, ...declared),
  );
}

/**
 * @param {PastTrick} trick
 * @param {Side} side
 */
function playedBy({ led, reply, led_by_me }, side) {
  return side === sideOf(led_by_me) ? led : reply;
}
