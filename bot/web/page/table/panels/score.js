/** The panels of the score so far, and of the last trick. */

/** @import {AnyMatch} from "../board.js" */
import { html } from "../../shell/dom.js";
import { Panel } from "../../shell/panel.js";
import { SIDES, nameOf, portraitOf } from "../../felt/seats.js";
import { sheetRows } from "../../replay/sheet.js";
import { totals } from "../../replay/tally.js";
import { matchLength, say } from "../../shell/words.js";

/** @param {AnyMatch} match */
export function openScore(match) {
  new Panel("score", say("score"), { cloth: true }).follow(() => ({ body: scoreSoFar(match) }));
}

/** @param {AnyMatch} match */
function scoreSoFar(match) {
  if (!match.view) return [];
  const { score, target, deal, sheets } = match.view;
  const row = (/** @type {"melds" | "tricks"} */ key, /** @type {string} */ label) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, label),
      ...SIDES.map((side) => html("td", {}, score[side][key])),
    );
  const names = SIDES.map((side) =>
    html("th", { scope: "col" }, portraitOf(side), html("bdi", { class: "spoken" }, nameOf(side))),
  );
  const table = html(
    "table",
    { class: "scores" },
    html(
      "thead",
      {},
      html("tr", {}, html("th", { scope: "col" }, `${say("deal")} ${deal}`), ...names),
    ),
    html("tbody", {}, row("melds", say("declarations")), row("tricks", say("tricks"))),
  );
  const earlier = sheetRows(match, sheets, () => openScore(match));
  return [
    totals(score, score.mine.total - score.theirs.total),
    html("p", { class: "aside" }, `${say("match-total")} · ${matchLength(target)}`),
    html("div", { class: "score-paper" }, table),
    sheets > 0 && html("h3", {}, say("sheets")),
    sheets > 0 && html("div", { class: "rows" }, ...earlier),
  ];
}
