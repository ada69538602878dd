/**
 * The table as a player and a watcher both have it. The plates and the words follow each view at
 * once, and the felt follows on a timeline.
 */

/** @import {Feed, Listener} from "./feed.js" */
/** @import {AnyView} from "../shell/types.js" */
import { drawHeldCards } from "../felt/across.js";
import { find } from "../shell/dom.js";
import { endingSteps, hasEnded } from "./ending.js";
import { drawFelt } from "../felt/felt.js";
import { useLooks } from "../drawings/looks.js";
import { announceChanges, drawMessages, fitMessages } from "./messages.js";
import { stepsBetween } from "../felt/playback.js";
import { openResult } from "./panels/result.js";
import { drawPlates, turnIn } from "../felt/seats.js";
import { Timeline } from "../felt/timeline.js";
import { currentPanel } from "../shell/panel.js";
import { fail, show } from "../shell/router.js";
import { useLanguage } from "../shell/words.js";

/** @typedef {{view: AnyView | null} & Pick<Feed<AnyView>, "deal" | "watching">} AnyMatch */
/** @typedef {{match: AnyMatch, refit: () => void}} AnyBoard */

export const root = find("#table");

/**
 * @template {AnyView} V
 * @template {Feed<V>} M
 */
export class Board {
  /** @protected */
  timeline = new Timeline();

  /** @param {(listener: Listener<V>) => M} openFeed */
  constructor(openFeed) {
    this.match = openFeed({
      view: (view, before) => this.take(view, before),
      refused: fail,
    });
    root.classList.toggle("watching", this.match.watching);
  }

  /** @param {boolean} following */
  follow(following) {
    this.match.follow(following);
  }

  /** The screen, the text or the deck has changed size. */
  refit() {
    const { view } = this.match;
    if (!view) return;
    this.draw(view);
    if (!this.timeline.length) this.settle(view);
  }

  leave() {
    this.match.leave();
    this.timeline.clear();
    root.classList.remove("moving", "ending", "declaring", "has-aids", "full-rail");
    find("#prompt").style.removeProperty("--bare");
  }

  /**
   * @protected
   * @param {V} view
   * @param {V | null} before
   */
  take(view, before) {
    useLanguage(view.language);
    if (!before) show("table");
    useLooks(view.settings);
    this.draw(view);
    currentPanel()?.refresh();
    announceChanges(view, before);
    if (before) return this.play(view, before);
    this.settle(view);
    if (view.over) openResult(this);
  }

  /**
   * Set in motion what has happened since the view before.
   * @protected
   * @param {V} view
   * @param {V} before
   */
  play(view, before) {
    const ended = hasEnded(view, before);
    const steps = ended ? endingSteps(this, view, before) : stepsBetween(view, before);
    if (ended) root.classList.add("ending");
    if (steps.length) root.classList.add("moving");
    this.timeline.add(...steps, () => this.settle(view));
  }

  /**
   * @protected
   * @param {V} view
   */
  draw(view) {
    const turn = turnIn(view) ?? "over";
    Object.assign(root.dataset, { match: view.id, version: view.version, turn });
    find("#see-result").hidden = !view.over;
    drawPlates(view);
    drawMessages(view);
    fitMessages();
  }

  /**
   * Leave the felt as this view has it.
   * @protected
   * @param {V} view
   * @param {string | null} [played] A face that the player has sent, and the view does not show yet.
   */
  settle(view, played = null) {
    drawFelt(view, played);
    drawHeldCards(view);
    root.classList.toggle("has-melds", find("#their-melds").hasChildNodes());
    if (view.version === this.match.version) root.classList.remove("moving");
  }
}
