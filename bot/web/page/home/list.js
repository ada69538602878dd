/** The player's open matches, and a new one against the computer. */

/** @import {Navigation} from "../table/board.js" */
/** @import {ListedMatch, View} from "../shell/answers" */
import { asFailure, request } from "../shell/api.js";
import { card, icon } from "../shell/cards.js";
import { button, fill, find, html } from "../shell/dom.js";
import { showConnection, toastFailure } from "../shell/notices.js";
import { isVisible } from "../shell/telegram.js";
import { matchLength, say, words } from "../shell/words.js";

const REFRESH_MS = 5000;

const root = find("#list");

export class List {
  #matches = html("div", { class: "rows" }, html("div", { class: "spinner" }));
  #shown = "";
  #starting = false;
  #left = false;
  #timer = 0;
  #navigation;

  /** @param {Navigation} navigation */
  constructor(navigation) {
    this.#navigation = navigation;
    const levels = Object.entries(words.levels).map(([level, label]) =>
      button({ class: "row", "data-level": level }, () => this.#start(level), label, icon("next")),
    );
    const emblem = html("span", { class: "pair", "aria-hidden": "true" }, card("QS"), card("JD"));
    fill(
      root,
      html("header", {}, emblem, html("h1", {}, "Pinnacolo")),
      html("h2", {}, say("your-matches")),
      this.#matches,
      html("h2", {}, say("play-computer")),
      html("div", { class: "rows" }, ...levels),
      html("p", { class: "aside" }, say("challenge-in-chat")),
    );
    void this.#refresh();
  }

  leave() {
    this.#left = true;
    clearTimeout(this.#timer);
  }

  async #refresh() {
    try {
      if (isVisible() || !this.#shown) this.#draw(await request("matches"));
    } catch (error) {
      const failure = asFailure(error);
      if (this.#left) return;
      if (failure.barsThePlayer) return this.#navigation.fail(failure);
      showConnection(false);
    }
    if (!this.#left) this.#timer = setTimeout(() => this.#refresh(), REFRESH_MS);
  }

  /** @param {{matches: ListedMatch[]}} answer */
  #draw({ matches }) {
    if (this.#left) return;
    showConnection(true);
    if (JSON.stringify(matches) === this.#shown) return;
    this.#shown = JSON.stringify(matches);
    const focused = this.#matches.querySelector(":focus")?.getAttribute("data-open");
    const rows = matches.map((match) =>
      matchRow(match, () => this.#navigation.openMatch(match.id)),
    );
    fill(this.#matches, ...rows, !rows.length && html("p", { class: "row" }, say("no-matches")));
    if (focused) rows.find((row) => row.dataset.open === focused)?.focus();
  }

  /** @param {string} level */
  async #start(level) {
    if (this.#starting) return;
    this.#starting = true;
    try {
      /** @type {View} */
      const view = await request("matches", { level });
      if (!this.#left) this.#navigation.openMatch(view.id);
    } catch (error) {
      toastFailure(asFailure(error));
    } finally {
      this.#starting = false;
    }
  }
}

/**
 * @param {ListedMatch} match
 * @param {() => void} open
 */
function matchRow({ id, name, my_turn, mine, theirs, target }, open) {
  const score = html(
    "small",
    {},
    `${say("you")} ${mine} – ${theirs}`,
    html("br"),
    matchLength(target),
  );
  return button(
    { class: "row", "data-open": id },
    open,
    html("span", {}, html("bdi", {}, name), score),
    my_turn ? html("span", { class: "badge" }, say("your-turn")) : icon("next"),
  );
}
