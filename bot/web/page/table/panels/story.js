/** The panel that tells in words what the felt shows: the last trick, and what has happened since. */

/** @import {AnyMatch} from "../board.js" */
/** @import {Trick} from "../../shell/answers" */
import { card } from "../../drawings/cards.js";
import { html } from "../../shell/dom.js";
import { Panel } from "../../shell/panel.js";
import { trickCaption } from "../../felt/piles.js";
import { prose, withoutEmoji } from "../../shell/prose.js";
import { nameOf, portraitOf, sideOf } from "../../felt/seats.js";
import { say } from "../../shell/words.js";

/** @param {AnyMatch} match */
export function openStory(match) {
  new Panel("last-trick", say("story"), { cloth: true }).follow(() => story(match));
}

/** @param {AnyMatch} match */
function story({ view }) {
  if (!view) return { body: [] };
  const { last_trick: trick, news, headline } = view;
  const earlier = "earlier" in view ? view.earlier.map(({ text }) => text).reverse() : [];
  const paragraph = (/** @type {string} */ line) => html("p", {}, prose(line));
  return {
    title: trick ? trickCaption(trick) : say("story"),
    body: [
      trick && played(trick),
      ...news.map(paragraph),
      html("b", {}, prose(view.result?.title ?? withoutEmoji(headline))),
      ...earlier.map(paragraph),
    ],
  };
}

/** @param {Trick} trick */
function played({ led, reply, led_by_me, mine: won }) {
  const figure = (/** @type {string} */ face, /** @type {boolean} */ mine) =>
    html(
      "figure",
      { class: mine === won && "took" },
      card(face),
      html("figcaption", {}, portraitOf(sideOf(mine)), html("bdi", {}, nameOf(sideOf(mine)))),
    );
  return html("div", { class: "played" }, figure(led, led_by_me), figure(reply, !led_by_me));
}
