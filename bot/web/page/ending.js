/** The end of a deal: its last trick, and then its sheet or the match's result. */

/** @import {Table} from "./table.js" */
/** @import {Step} from "./timeline.js" */
/** @import {View} from "./types.js" */
import { Failure, asFailure } from "./api.js";
import { find } from "./dom.js";
import { trickSteps } from "./playback.js";
import { celebrate, openResult } from "./result.js";
import { openSheet } from "./sheet.js";

/**
 * The view may be of the next deal already, so the last trick comes from the finished one.
 * @param {Table} table
 * @param {View} view
 * @param {View} before
 * @returns {Step[]}
 */
export function endingSteps(table, view, before) {
  const showLastTrick = async () => {
    const deal = await table.match.deal(view.sheets).catch(asFailure);
    const unseen = deal instanceof Failure ? null : deal.tricks.slice(before.tricks).at(-1);
    return unseen ? trickSteps(unseen) : [];
  };
  const showSheet = () => {
    find("#table").classList.remove("ending");
    if (!view.over) return openSheet(table.match, view.sheets);
    openResult(table);
    if (view.result?.outcome === "won") celebrate();
  };
  return [showLastTrick, showSheet];
}
