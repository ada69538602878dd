/**
 * The table of one match. The hand and the offers follow each view at once, so that the player
 * never waits. The felt follows on a timeline, and skips to the present when a card is played.
 */

/** @import {Failure} from "./api.js" */
/** @import {View} from "./types.js" */
import { asFailure } from "./api.js";
import { faceOf } from "./cards.js";
import { find } from "./dom.js";
import { endingSteps } from "./ending.js";
import { drawFelt, fitFelt, lay, mySlotBox, stockBox } from "./felt.js";
import { bringIn, cardButton, dealHand, drawHand, holdBack } from "./hand.js";
import { Match } from "./match.js";
import { announceChanges, drawMessages, fitMessages } from "./messages.js";
import { flyFrom, shake } from "./motion.js";
import { clearToast } from "./notices.js";
import { drawOffers } from "./offers.js";
import { stepsBetween } from "./playback.js";
import { openResult, refreshResult } from "./result.js";
import { drawPlates, drawTheirCards } from "./seats.js";
import { vibrate } from "./telegram.js";
import { Timeline } from "./timeline.js";
import { loadWords, words } from "./words.js";

/**
 * @typedef {object} Navigation
 * @property {(id: string) => void} openMatch
 * @property {() => void} openList
 * @property {() => void} showTable
 * @property {(failure: Failure) => void} fail
 */

const root = find("#table");

export class Table {
  #timeline = new Timeline();
  /** @type {string | null} The card that awaits its second tap. */
  #raised = null;

  /**
   * @param {string} id
   * @param {Navigation} navigation
   */
  constructor(id, navigation) {
    this.navigation = navigation;
    this.match = new Match(id, {
      view: (view, before) => this.#take(view, before),
      practice: navigation.openMatch,
      refused: navigation.fail,
    });
  }

  leave() {
    this.match.leave();
    this.#timeline.clear();
    root.classList.remove("moving", "ending");
  }

  /** @param {string} id */
  async tapCard(id) {
    const { view, pending } = this.match;
    const origin = cardButton(id);
    if (!view || !origin || pending) return;
    const move = `play ${id}`;
    clearToast();
    if (!view.legal.includes(move)) {
      // The server's refusal names the rule.
      shake(origin);
      vibrate("error");
      await this.match.move(move);
    } else if (view.settings.confirm && this.#raised !== id) {
      this.#raised = id;
      vibrate("select");
      this.#drawHand(view);
    } else {
      await this.#play(id, view, origin.getBoundingClientRect());
    }
  }

  /** @param {string} move */
  async tapOffer(move) {
    if (this.match.pending) return;
    clearToast();
    vibrate("select");
    await this.match.move(move);
  }

  /**
   * @param {string} id
   * @param {View} view
   * @param {DOMRect} origin
   */
  async #play(id, view, origin) {
    this.#raised = null;
    this.#timeline.clear();
    this.#settle(view);
    const made = this.match.move(`play ${id}`);
    lay("mine", faceOf(id), origin);
    this.#drawHand(view);
    vibrate("card");
    if ((await made) || !this.match.view) return;
    this.#drawHand(this.match.view);
    this.#settle(this.match.view);
    const returned = cardButton(id);
    if (returned) flyFrom(returned, mySlotBox());
  }

  /**
   * @param {View} view
   * @param {View | null} before
   */
  #take(view, before) {
    const next = view.result?.next;
    if (next && before && !before.result?.next) return this.navigation.openMatch(next);
    if (view.version !== before?.version) this.#raised = null;
    if (view.pointed !== before?.pointed) clearToast();
    if (!before) this.navigation.showTable();
    this.#draw(view);
    announceChanges(view, before);
    if (view.language !== words.language) void this.#changeLanguage();

    if (!before) return this.#arrive(view);
    if (before.result && view.result?.rematch !== before.result.rematch) refreshResult(this);
    const ended = view.sheets > before.sheets || (view.over && !before.over);
    const steps = ended ? endingSteps(this, view, before) : stepsBetween(view, before);
    if (ended) root.classList.add("ending");
    if (steps.length) {
      holdBack(view.hand.filter((id) => ended || !before.hand.includes(id)));
      root.classList.add("moving");
    }
    this.#timeline.add(...steps, () => {
      this.#settle(view);
      if (view.my_turn && !before.my_turn) vibrate("turn");
    });
  }

  /** @param {View} view */
  #arrive(view) {
    this.#settle(view);
    if (view.over) openResult(this);
    else if (view.tricks === 0) dealHand(stockBox());
  }

  /** @param {View} view */
  #draw(view) {
    const turn = view.over ? "over" : view.my_turn ? "mine" : "theirs";
    Object.assign(root.dataset, { match: view.id, version: view.version, turn });
    document.body.toggleAttribute("data-four-colours", view.settings.four_colours);
    // It stays while the computer thinks, so that the other tools do not move.
    find('[data-action="hint"]').hidden = view.over || view.opponent.kind !== "computer";
    find("#see-result").hidden = !view.over;
    drawPlates(view);
    this.#drawHand(view);
    drawOffers(view);
    drawMessages(view);
    fitMessages();
    fitFelt();
  }

  /** @param {View} view */
  #drawHand(view) {
    drawHand(view, { raised: this.#raised, pending: this.match.pending });
  }

  /**
   * Leave the felt as this view has it.
   * @param {View} view
   */
  #settle(view) {
    const newest = view.version === this.match.view?.version;
    const played = newest && this.match.pending?.match(/^play (.+)/)?.[1];
    drawFelt(view, played ? faceOf(played) : null);
    drawTheirCards(view);
    if (!newest) return;
    bringIn();
    root.classList.remove("moving");
  }

  async #changeLanguage() {
    await loadWords().catch(asFailure);
    const { view, left } = this.match;
    if (!view || left) return;
    this.#draw(view);
    this.#timeline.add(() => this.#settle(view));
  }
}
