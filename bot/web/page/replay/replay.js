/** A finished deal, trick by trick, with both hands open unless the reader only watched it. */

/** @import {AnyMatch} from "../table/board.js" */
/** @import {Review} from "../shell/answers" */
/** @import {AnyDeal} from "../shell/types.js" */
import { icon } from "../drawings/cards.js";
import { betterCards, followReview, mistakeNote } from "./coach.js";
import { button, fill, html } from "../shell/dom.js";
import { Graph } from "./graph.js";
import { Match } from "../table/match.js";
import { flyFrom } from "../shell/motion.js";
import { toast } from "../shell/notices.js";
import { Panel, currentPanel } from "../shell/panel.js";
import { FAR_TO_NEAR, position } from "./position.js";
import { prose } from "../shell/prose.js";
import { say } from "../shell/words.js";

/** The height of a board on which declared cards have a row of their own. */
const ROOMY_PX = 350;

/**
 * @param {AnyMatch} match
 * @param {AnyDeal} deal
 * @param {() => void} back
 */
export function openReplay(match, deal, back) {
  const panel = new Panel("replay", say("replay"), { afterwards: back, cloth: true });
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
  const graph = new Graph(deal.tricks.length, (trick) => trick !== at + 1 && show(trick - 1));
  const notes = html("div", { class: "replay-notes" }, news, coached && graph.element);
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
    draw();
    tell();
    for (const side of FAR_TO_NEAR) {
      const seat = board.querySelector(`.replay-seat.${side}`);
      const origin = seat?.querySelector(".chosen .card") ?? seat;
      const played = board.querySelector(`.replay-trick .${side} .card`);
      if (origin && played) flyFrom(played, origin.getBoundingClientRect());
    }
  }

  function mistakesHere() {
    return review?.mistakes.filter(({ trick }) => trick === at + 1) ?? [];
  }

  function draw() {
    const trick = deal.tricks[at];
    const roomy = board.clientHeight >= ROOMY_PX;
    board.classList.toggle("roomy", roomy);
    board.style.setProperty("--across", `${board.clientWidth}px`);
    board.style.setProperty("--down", `${board.clientHeight}px`);
    panel.dialog.classList.toggle("late", !trick.upcard);
    fill(board, ...position(trick, deal.trump, { better: mistakesHere().flatMap(betterCards), roomy }));
  }

  function tell() {
    const { number, news: lines } = deal.tricks[at];
    const expected = graph.pointAt(number, review?.forecast[number]);
    const mistakes = mistakesHere();
    slider.setAttribute("aria-valuetext", `${say("trick")} ${number}. ${expected}`.trim());
    const told = lines.map((line) => html("p", {}, prose(line)));
    // The first line to name two cards is the trick, which the board shows.
    told.find((line) => line.querySelectorAll(".mention").length > 1)?.classList.add("spoken");
    fill(news, ...mistakes.map((mistake) => coached && mistakeNote(coached, deal.deal, mistake)), ...told);
    notes.classList.toggle("mistaken", mistakes.length > 0);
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
    draw();
    tell();
  }

  slider.addEventListener("input", () => show(slider.valueAsNumber));
  panel.dialog.addEventListener("keydown", ({ key, target }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step && target !== slider) show(at + step);
  });
  panel.show({ body: [board, notes], actions: [previous, coached ? toMistake : slider, next] });
  if (coached) {
    graph.element.append(slider);
    panel.dialog.classList.add("coached");
    void followReview(coached, deal.deal, {
      wanted: () => currentPanel() === panel,
      answer: takeReview,
      failed(why) {
        fill(toMistake, say("no-review"));
        toast(why);
      },
    });
  }
  show(0);
  new ResizeObserver(() => board.isConnected && draw()).observe(board);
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
