/**
 * A player's table. The hand and the offers follow each view at once, so that the player never
 * waits. The felt skips to the present when a card is played.
 */

/** @import {View} from "../shell/answers" */
import { Board } from "./board.js";
import { faceOf } from "../drawings/cards.js";
import { find } from "../shell/dom.js";
import { hasEnded } from "./ending.js";
import { lay, mySlotBox, stockBox } from "../felt/felt.js";
import { bringIn, cardButton, dealHand, drawHand, holdBack } from "../felt/hand.js";
import { Match } from "./match.js";
import { flyFrom, shake } from "../shell/motion.js";
import { clearToast } from "../shell/notices.js";
import { drawOffers } from "./offers.js";
import { tellOfRematch } from "./result.js";
import { replace } from "../shell/router.js";
import { noteTricksSeen, showWhatWasMissed } from "./missed.js";
import { drawWaiting } from "./waiting.js";
import { vibrate } from "../shell/telegram.js";

/** @extends {Board<View, Match>} */
export class Table extends Board {
  /** @type {string | null} The card that awaits its second tap. */
  #raised = null;

  /** @param {string} id */
  constructor(id) {
    super((listener) => new Match(id, listener));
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
      await this.#playCard(id, view, origin.getBoundingClientRect());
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
  async #playCard(id, view, origin) {
    this.#raised = null;
    this.timeline.clear();
    this.settle(view);
    const made = this.match.move(`play ${id}`);
    lay("mine", faceOf(id), origin);
    this.#drawHand(view);
    vibrate("card");
    if ((await made) || !this.match.view) return;
    this.#drawHand(this.match.view);
    this.settle(this.match.view);
    const returned = cardButton(id);
    if (returned) flyFrom(returned, mySlotBox());
  }

  /**
   * @protected
   * @override
   * @param {View} view
   * @param {View | null} before
   */
  take(view, before) {
    const next = view.result?.next;
    if (next && before && !before.result?.next) return replace("match", next);
    if (view.version !== before?.version) this.#raised = null;
    if (view.pointed !== before?.pointed) clearToast();
    super.take(view, before);
    if (!before && !view.over && view.tricks === 0) dealHand(stockBox());
    if (!before) showWhatWasMissed(this.match, view);
    noteTricksSeen(view);
  }

  /**
   * @protected
   * @override
   * @param {View} view
   * @param {View} before
   */
  play(view, before) {
    if (before.result && view.result?.rematch !== before.result.rematch) tellOfRematch(view);
    holdBack(view.hand.filter((id) => hasEnded(view, before) || !before.hand.includes(id)));
    super.play(view, before);
    if (view.my_turn && !before.my_turn) this.timeline.add(() => vibrate("turn"));
  }

  /**
   * @protected
   * @override
   * @param {View} view
   */
  draw(view) {
    // It stays while the computer thinks, so that the other tools do not move.
    find('[data-action="hint"]').hidden = !view.hints;
    this.#drawHand(view);
    drawOffers(view);
    drawWaiting(view);
    super.draw(view);
  }

  /**
   * @protected
   * @override
   * @param {View} view
   */
  settle(view) {
    const newest = view.version === this.match.version;
    const played = newest && this.match.pending?.match(/^play (.+)/)?.[1];
    super.settle(view, played ? faceOf(played) : null);
    if (newest) bringIn();
  }

  /** @param {View} view */
  #drawHand(view) {
    drawHand(view, { raised: this.#raised, pending: this.match.pending });
  }
}
