/** A player's own match: the requests that only a seat may make. */

/** @import {Listener} from "./feed.js" */
/** @import {Review, Rules, View} from "../shell/answers" */
import { asFailure, persist, request } from "../shell/api.js";
import { Feed } from "./feed.js";
import { showConnection, toast } from "../shell/notices.js";

/** @extends {Feed<View>} */
export class Match extends Feed {
  /** @type {string | null} A legal move that has been sent, and that no view shows yet. */
  pending = null;
  #openPractice;

  /**
   * @param {string} id
   * @param {Listener<View>} listener
   * @param {(id: string) => void} openPractice One has begun, to be shown in place of this match.
   */
  constructor(id, listener, openPractice) {
    super({ match: id, watching: false }, listener);
    this.#openPractice = openPractice;
  }

  /**
   * Send a move until it is answered. Its version keeps it from being made twice.
   * @param {string} move
   * @returns {Promise<boolean>} False if the server refused it.
   */
  async move(move) {
    const version = this.version;
    const current = () => !this.left && this.version === version;
    const legal = this.view?.legal.includes(move);
    let attempts = 0;
    if (legal) this.pending = move;
    try {
      /** @type {View} */
      const view = await persist(
        () => {
          if (attempts++) showConnection(false);
          return request(`${this.route}/moves`, { version, move });
        },
        () => Boolean(legal) && current(),
      );
      if (view.version > this.version) this.take(view);
      return true;
    } catch (error) {
      const failure = asFailure(error);
      if (failure.status === 409) await this.refresh();
      if (!current()) return true;
      if (legal) this.pending = null;
      this.report(failure);
      return false;
    } finally {
      if (attempts > 1 && !this.left) showConnection(this.live);
    }
  }

  /**
   * Anything but a move: a remark, a hint, resigning.
   * @param {string} action
   * @param {object} [body]
   */
  async act(action, body = {}) {
    try {
      const view = await this.ask(`${this.route}/${action}`, body);
      // A quick hint may come before the answer that promises it.
      if ("toast" in view && !this.left && !this.view?.pointed) toast(String(view.toast));
    } catch (error) {
      this.report(asFailure(error));
    }
  }

  /**
   * @param {number} deal
   * @param {boolean} ask Whether to have it made, if there is none.
   * @returns {Promise<Review>}
   */
  review(deal, ask) {
    return request(`${this.route}/deals/${deal}/review`, ask ? {} : undefined);
  }

  /**
   * @param {number} deal
   * @param {number} decision
   */
  async tryAgain(deal, decision) {
    try {
      /** @type {View} */
      const { id } = await request(`${this.route}/deals/${deal}/practice`, { decision });
      if (!this.left) this.#openPractice(id);
    } catch (error) {
      this.report(asFailure(error));
    }
  }

  /** @returns {Promise<Rules>} */
  rules() {
    return request(`${this.route}/rules`);
  }

  /**
   * @protected
   * @override
   * @param {View} view
   */
  take(view) {
    if (view.version !== this.version || view.over) this.pending = null;
    super.take(view);
  }
}
