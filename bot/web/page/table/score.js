/** The panels of the score so far, and of the last trick. */

/** @import {AnyMatch} from "./board.js" */
import { card } from "../drawings/cards.js";
import { html } from "../shell/dom.js";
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
