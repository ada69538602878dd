/** The end of a deal: its last trick, and then its sheet or the match's result. */

/** @import {AnyBoard} from "./board.js" */
/** @import {Step} from "../felt/timeline.js" */
/** @import {AnyView} from "../shell/types.js" */
import { Failure, asFailure } from "../network/api.js";
import { find } from "../shell/dom.js";
import { currentPanel } from "../shell/panel.js";
import { stepsBetween, trickSteps } from "../felt/playback.js";
import { openResult } from "./panels/result.js";
import { sound } from "../shell/sound.js";
import { vibrate } from "../telegram/client.js";
import { openSheetOnce } from "./panels/missed.js";

/**
 * Whether a deal has ended between two views.
 * @param {AnyView} view
 * @param {AnyView} before
 */
export function hasEnded(view, before) {
  return view.sheets > before.sheets || (view.over && !before.over);
}

/**
 * The view may be of the next deal already, and then the last trick comes from the finished one.
 * @param {AnyBoard} table
 * @param {AnyView} view
 * @param {AnyView} before
 * @returns {Step[]}
 */
export function endingSteps(table, view, before) {
  const showLastTrick = async () => {
    // The lesson ends on a meld.
    if (view.over && view.tricks === before.tricks && view.deal === before.deal) return stepsBetween(view, before);
    if (view.over && view.deal === before.deal)
      return view.last_trick && view.tricks > before.tricks ? trickSteps(view.last_trick) : [];
    const deal = await table.match.deal(view.sheets).catch(asFailure);
    const unseen = deal instanceof Failure ? null : deal.tricks.slice(before.tricks).at(-1);
    return unseen ? trickSteps(unseen) : [];
  };
  const showSheet = () => {
    find("#table").classList.remove("ending");
    // A watcher has no card to play, and so need not be called away.
    if (table.match.watching && currentPanel()?.name === "replay") return;
    sound(view.result?.outcome === "won" ? "won" : "end");
    if (!view.over) return openSheetOnce(table.match, view.sheets);
    openResult(table);
    if (view.result?.outcome === "won" && !table.match.watching) vibrate("success");
  };
  return [showLastTrick, showSheet];
}
