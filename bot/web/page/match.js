/** One match as the server tells it: its newest view, and the requests that change it. */

/** @import {Failure} from "./api.js" */
/** @import {Deal, Review, Rules, View} from "./types.js" */
import { asFailure, persist, request } from "./api.js";
import { LiveChannel } from "./live.js";
import { showConnection, toast, toastFailure } from "./notices.js";

/**
 * @typedef {object} Listener
 * @property {(view: View, before: View | null) => void} view
 * @property {(failure: Failure) => void} refused The match cannot be shown at all.
 * @property {(id: string) => void} practice One has begun, to be shown in place of this match.
 */

export class Match {
  /** @type {View | null} */
  view = null;
  /** @type {string | null} A legal move that has been sent, and that no view shows yet. */
  pending = null;
  left = false;
  #route;
  #listener;
  #channel;
  #pushes = 0;
  #live = false;

  /**
   * @param {string} id
   * @param {Listener} listener
   */
  constructor(id, listener) {
    this.#route = `matches/${encodeURIComponent(id)}`;
    this.#listener = listener;
    this.#channel = new LiveChannel(id, {
      view: (view, first) => {
        this.#pushes++;
        this.#setLive(true);
        // A first view is taken even if it is older: the host may have restored a backup.
        if (first || view.version >= this.#version) this.#take(view);
      },
      lost: () => {
        this.#setLive(false);
        // Play goes on, if slowly, behind a proxy that lets no WebSocket through.
        void this.#refresh();
      },
      refused: listener.refused,
    });
  }

  /**
   * While nobody watches, the chat takes the match back.
   * @param {boolean} watching
   */
  watch(watching) {
    if (watching) this.#channel.open();
    else this.#channel.close();
  }

  leave() {
    this.left = true;
    this.#channel.close();
  }

  /**
   * Send a move until it is answered. Its version keeps it from being made twice.
   * @param {string} move
   * @returns {Promise<boolean>} False if the server refused it.
   */
  async move(move) {
    const version = this.#version;
    const current = () => !this.left && this.#version === version;
    const legal = this.view?.legal.includes(move);
    let attempts = 0;
    if (legal) this.pending = move;
    try {
      /** @type {View} */
      const view = await persist(
        () => {
          if (attempts++) showConnection(false);
          return request(`${this.#route}/moves`, { version, move });
        },
        () => Boolean(legal) && current(),
      );
      if (view.version > this.#version) this.#take(view);
      return true;
    } catch (error) {
      const failure = asFailure(error);
      if (failure.status === 409) await this.#refresh();
      if (!current()) return true;
      if (legal) this.pending = null;
      this.#report(failure);
      return false;
    } finally {
      if (attempts > 1 && !this.left) showConnection(this.#live);
    }
  }

  /**
   * Anything but a move: a remark, a hint, resigning.
   * @param {string} action
   * @param {object} [body]
   */
  async act(action, body = {}) {
    try {
      const view = await this.#ask(`${this.#route}/${action}`, body);
      // A quick hint may come before the answer that promises it.
      if (view.toast && !this.left && !this.view?.pointed) toast(view.toast);
    } catch (error) {
      this.#report(asFailure(error));
    }
  }

  /**
   * @param {number} number
   * @returns {Promise<Deal>}
   */
  deal(number) {
    return request(`${this.#route}/deals/${number}`);
  }

  /**
   * @param {number} deal
   * @param {boolean} ask Whether to have it made, if there is none.
   * @returns {Promise<Review>}
   */
  review(deal, ask) {
    return request(`${this.#route}/deals/${deal}/review`, ask ? {} : undefined);
  }

  /**
   * @param {number} deal
   * @param {number} decision
   */
  async tryAgain(deal, decision) {
    try {
      /** @type {View} */
      const { id } = await request(`${this.#route}/deals/${deal}/practice`, { decision });
      if (!this.left) this.#listener.practice(id);
    } catch (error) {
      this.#report(asFailure(error));
    }
  }

  /** @returns {Promise<Rules>} */
  rules() {
    return request(`${this.#route}/rules`);
  }

  get #version() {
    return this.view?.version ?? -1;
  }

  async #refresh() {
    try {
      await this.#ask(`${this.#route}?again`);
    } catch (error) {
      const failure = asFailure(error);
      if (!failure.temporary) this.#report(failure);
    }
  }

  /**
   * Of two views of one version, the channel's may be the newer, so it wins.
   * @param {string} route
   * @param {object} [body]
   */
  async #ask(route, body) {
    const pushes = this.#pushes;
    /** @type {View} */
    const view = await request(route, body);
    const same = view.version === this.#version && pushes === this.#pushes;
    if (same || view.version > this.#version) this.#take(view);
    return view;
  }

  /** @param {View} view */
  #take(view) {
    if (this.left) return;
    const before = this.view;
    if (view.version !== before?.version || view.over) this.pending = null;
    this.view = view;
    this.#listener.view(view, before);
  }

  /** @param {boolean} live */
  #setLive(live) {
    this.#live = live;
    showConnection(live);
  }

  /** @param {Failure} failure */
  #report(failure) {
    if (this.left) return;
    if (failure.status === 401) this.#listener.refused(failure);
    else toastFailure(failure);
  }
}
