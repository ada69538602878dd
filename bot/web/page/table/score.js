/** The panels of the score so far, and of the last trick. */

/** @import {AnyMatch} from "./board.js" */
import { card } from "../drawings/cards.js";
import { html } from "../shell/dom.js";
import { trickCaption } from "../felt/felt.js";
import { Panel } from "../shell/panel.js";
import { prose } from "../shell/prose.js";
import { SIDES, nameOf, sideOf } from "../felt/seats.js";
import { sheetRows } from "../replay/sheet.js";
import { matchLength, say } from "../shell/words.js";

/** @param {AnyMatch} match */
export function openScore(match) {
  new Panel("score", say("score")).follow(() => ({ body: scoreSoFar(match) }));
}

/** @param {AnyMatch} match */
function scoreSoFar(match) {
  if (!match.view) return [];
  const { score, target, deal, sheets } = match.view;
  const row = (/** @type {"melds" | "tricks" | "total"} */ key, /** @type {string} */ label) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, label),
      ...SIDES.map((side) => html("td", {}, score[side][key])),
    );
  const names = SIDES.map((side) => html("th", { scope: "col" }, html("bdi", {}, nameOf(side))));
  const table = html(
    "table",
    { class: "scores" },
    html(
      "thead",
      {},
      html("tr", {}, html("th", { scope: "col" }, `${say("deal")} ${deal}`), ...names),
    ),
    html("tbody", {}, row("melds", say("declarations")), row("tricks", say("tricks"))),
    html("tfoot", {}, row("total", say("match-total"))),
  );
  const earlier = sheetRows(match, sheets, () => openScore(match));
  return [
    table,
    html("p", { class: "aside" }, matchLength(target)),
    sheets > 0 && html("h3", {}, say("sheets")),
    sheets > 0 && html("div", { class: "rows" }, ...earlier),
  ];
}

/** @param {AnyMatch} match */
export function openLastTrick(match) {
  new Panel("last-trick", say("last-trick")).follow(() => lastTrick(match));
}

/** @param {AnyMatch} match */
function lastTrick({ view }) {
  const trick = view?.last_trick;
  if (!trick) return { body: [] };
  const played = (/** @type {string} */ face, /** @type {boolean} */ mine) =>
    html(
      "figure",
      { class: mine === trick.mine && "winner" },
      card(face),
      html("figcaption", {}, html("bdi", {}, nameOf(sideOf(mine)))),
    );
  const earlier = "earlier" in view ? view.earlier.map(({ text }) => text).reverse() : [];
  return {
    title: trickCaption(trick),
    body: [
      html(
        "div",
        { class: "played" },
        played(trick.led, trick.led_by_me),
        played(trick.reply, !trick.led_by_me),
      ),
      ...[...view.news, ...earlier].map((line) => html("p", {}, prose(line))),
    ],
  };
}
