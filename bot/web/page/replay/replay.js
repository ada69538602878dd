/** A finished deal, trick by trick, with both hands open unless the reader only watched it. */

/** @import {AnyMatch} from "../table/board.js" */
/** @import {OpenTrick, Review} from "../shell/answers" */
/** @import {AnyDeal, PastTrick, Side} from "../shell/types.js" */
import { card, faceOf, icon, pip, indexCard } from "../drawings/cards.js";
import { followReview, marginText, mistakeNote } from "./coach.js";
import { button, fill, find, html } from "../shell/dom.js";
import { Graph } from "./graph.js";
import { Match } from "../table/match.js";
import { flyFrom } from "../shell/motion.js";
import { toast } from "../shell/notices.js";
import { Panel, currentPanel } from "../shell/panel.js";
import { prose } from "../shell/prose.js";
import { cardsOf, drawHolding, nameOf } from "../felt/seats.js";
import { say, suitName } from "../shell/words.js";

const wide = matchMedia("(min-width: 700px) and (min-height: 560px)");
const ROOM_FOR_WHOLE_CARDS = 780;

/**
 * @param {AnyMatch} match
 * @param {AnyDeal} deal
 * @param {() => void} back
 */
export function openReplay(match, deal, back) {
  const panel = new Panel("replay", say("replay"), { afterwards: back });
  const coached = match instanceof Match && deal.played_out ? match : null;
  const last = deal.tricks.length - 1;
  const news = html("div", { class: "replay-news", "aria-live": "polite", tabindex: 0 });
  const board = html("div", { class: "replay-board" });
  const slider = html("input", {
    type: "range",
    min: 0,
    max: last,
    "aria-label": say("trick"),
    "data-repeats": true,
  });
  const previous = stepButton("previous", () => show(at - 1));
  const next = stepButton("next", () => show(at + 1));
  const graph = new Graph(deal.tricks.length);
  const caption = html("p", { class: "graph-caption" });
  const toMistake = button(
    { "data-action": "mistake", "data-repeats": true, "aria-disabled": "true" },
    showNextMistake,
    say("reviewing"),
  );
  let at = 0;
  /** @type {Review | null} */
  let review = null;

  /** @param {number} index */
  function show(index) {
    const trick = deal.tricks[index];
    if (!trick) return;
    at = index;
    const title = `${say("trick")} ${trick.number}/${deal.tricks.length}`;
    panel.retitle(title);
    slider.value = `${index}`;
    previous.setAttribute("aria-disabled", `${index === 0}`);
    next.setAttribute("aria-disabled", `${index === last}`);
    fill(board, seat(trick, "theirs"), middle(trick, deal.trump), seat(trick, "mine"));
    for (const side of ["mine", "theirs"]) {
      const origin = board.querySelector(`.replay-seat.${side} :is(.chosen, .held)`);
      const played = board.querySelector(`.replay-trick .${side}`);
      if (origin && played) flyFrom(played, origin.getBoundingClientRect());
    }
    tell(trick);
  }

  /** @param {PastTrick} trick */
  function tell({ number, news: lines }) {
    const margin = review?.forecast[number];
    const expected = margin === undefined ? "" : marginText(margin);
    const mistakes = review?.mistakes.filter(({ trick }) => trick === number) ?? [];
    fill(caption, expected);
    slider.setAttribute("aria-valuetext", `${say("trick")} ${number}. ${expected}`.trim());
    graph.pointAt(number);
    fill(
      news,
      ...mistakes.map((mistake) => coached && mistakeNote(coached, deal.deal, mistake)),
      ...lines.map((line) => html("p", {}, prose(line))),
    );
    panel.dialog.classList.toggle("mistaken", mistakes.length > 0);
    news.scrollTop = 0;
  }

  function showNextMistake() {
    const mistakes = review?.mistakes ?? [];
    const following = mistakes.find(({ trick }) => trick > at + 1) ?? mistakes[0];
    if (following) show(following.trick - 1);
  }

  /** @param {Review} latest */
  function takeReview(latest) {
    toMistake.style.setProperty("--progress", `${latest.done ? 0 : 100 * latest.progress}%`);
    if (!latest.done) return;
    review = latest;
    if (review.forecast.length) graph.draw(review);
    fill(toMistake, say(review.mistakes.length ? "next-mistake" : "no-mistake"));
    toMistake.setAttribute("aria-disabled", `${!review.mistakes.length}`);
    const trick = deal.tricks[at];
    if (trick) tell(trick);
  }

  slider.addEventListener("input", () => show(slider.valueAsNumber));
  panel.dialog.addEventListener("keydown", ({ key, target }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step && target !== slider) show(at + step);
  });
  if (coached) {
    graph.element.append(caption, slider);
    panel.dialog.classList.add("coached");
    panel.show({ body: [board, news], actions: [graph.element, previous, toMistake, next] });
    void followReview(coached, deal.deal, {
      wanted: () => currentPanel() === panel,
      answer: takeReview,
      failed(why) {
        fill(toMistake, say("no-review"));
        toast(why);
      },
    });
  } else {
    panel.show({ body: [board, news], actions: [previous, slider, next] });
  }
  show(0);
}

/**
 * @param {string} name
 * @param {() => void} action
 */
function stepButton(name, action) {
  return button(
    { "data-action": name, "aria-label": say(name), "data-repeats": true },
    action,
    icon(name),
  );
}

/**
 * @param {PastTrick} trick
 * @param {Side} side
 */
function seat(trick, side) {
  const name = nameOf(side);
  return html(
    "div",
    { class: `replay-seat ${side}`, role: "group", "aria-label": name },
    html("p", {}, html("bdi", {}, name), html("b", {}, trick.score[side])),
    "held" in trick
      ? drawHolding(html("div", { class: "held", role: "img" }), trick.held[side], cardsOf(side))
      : openHand(trick, side),
  );
}

/**
 * @param {OpenTrick} trick
 * @param {Side} side
 */
function openHand(trick, side) {
  const played = playedBy(trick, side);
  // The panel is what Telegram's bars leave of the screen.
  const whole = wide.matches || find(".panel").clientHeight >= ROOM_FOR_WHOLE_CARDS;
  const cards = trick.hands[side].map((id) =>
    html(
      "span",
      { class: id === played && "chosen" },
      (whole ? card : indexCard)(faceOf(id)),
    ),
  );
  return html("div", { class: whole ? "replay-hand whole" : "replay-hand" }, ...cards);
}

/**
 * @param {PastTrick} trick
 * @param {string} trump
 */
function middle(trick, trump) {
  /** @type {Side[]} */
  const order = trick.led_by_me ? ["mine", "theirs"] : ["theirs", "mine"];
  const cards = order.map((side) =>
    html(
      "span",
      { class: (side === "mine") === trick.mine ? `${side} winner` : side },
      card(faceOf(playedBy(trick, side))),
    ),
  );
  const seal = html(
    "span",
    { class: "seal", role: "img", "aria-label": suitName(trump) },
    pip(trump),
  );
  return html(
    "div",
    { class: "replay-middle" },
    html("p", {}, seal, say("trump")),
    html("div", { class: "replay-trick" }, ...cards),
    html(
      "p",
      {},
      trick.upcard && card(faceOf(trick.upcard)),
      trick.upcard && `${say("stock")} ${trick.stock + 1}`,
    ),
  );
}

/**
 * @param {PastTrick} trick
 * @param {Side} side
 */
function playedBy({ led, reply, led_by_me }, side) {
  return (side === "mine") === led_by_me ? led : reply;
}
