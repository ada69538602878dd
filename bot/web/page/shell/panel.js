/** The panel over the table. There is one at most. */

/** @import {Child} from "./dom.js" */
import { asFailure } from "./api.js";
import { icon } from "./cards.js";
import { button, fill, find, html } from "./dom.js";
import { say } from "./words.js";

/** @typedef {{title?: string, body: Child[], actions?: Child[]}} Content */

/** @type {Panel | null} */
let current = null;

export class Panel {
  #heading = html("h2", { id: "panel-title", tabindex: -1 });
  #body = html("div", { class: "panel-body", tabindex: 0 });
  #actions = html("div", { class: "panel-actions" });

  /**
   * Open it, in place of any other.
   * @param {string} name
   * @param {string} title
   * @param {{afterwards?: () => void, cross?: boolean}} [options] What follows when the player closes
   *   it, and whether it has a cross for that.
   */
  constructor(name, title, { afterwards, cross = true } = {}) {
    closePanel();
    this.name = name;
    this.afterwards = afterwards;
    const closer = { class: "cross", "data-action": "close", "aria-label": say("close") };
    const header = html(
      "div",
      { class: "panel-header" },
      fill(this.#heading, title),
      cross && button(closer, dismissPanel, icon("close")),
    );
    const sheet = html("div", { class: "panel" }, header, this.#body, this.#actions);
    this.dialog = html("dialog", { "data-panel": name, "aria-labelledby": "panel-title" }, sheet);
    this.dialog.addEventListener("click", ({ target }) => target === this.dialog && dismissPanel());
    this.dialog.addEventListener("close", () => current === this && dismissPanel());
    // Nothing outside a modal dialog is seen on top, or read out.
    this.dialog.append(find("#notices"));
    document.body.append(this.dialog);
    this.dialog.showModal();
    this.#heading.focus();
    current = this;
  }

  /** @param {Content} content */
  show({ title, body, actions }) {
    if (title) this.retitle(title);
    fill(this.#body, ...body);
    if (actions) this.offer(...actions);
  }

  /** @param {string} title */
  retitle(title) {
    fill(this.#heading, title);
  }

  /**
   * Replace the buttons at the foot, keeping the focus on its like.
   * @param {Child[]} actions
   */
  offer(...actions) {
    const focused = this.#actions.querySelector(":focus")?.getAttribute("data-action");
    fill(this.#actions, ...actions);
    const successor = this.#actions.querySelector(`[data-action="${focused}"]`);
    if (focused) (successor instanceof HTMLElement ? successor : this.#heading).focus();
  }

  /**
   * Show what has to be fetched, or why it could not be.
   * @param {() => Promise<Content>} fetchContent
   */
  async load(fetchContent) {
    this.show({ body: [html("div", { class: "spinner" })] });
    try {
      this.show(await fetchContent());
    } catch (error) {
      const reason = html("p", { role: "alert" }, asFailure(error).message || say("no-answer"));
      this.show({ body: [reason, button({}, () => this.load(fetchContent), say("retry"))] });
    }
  }
}

export function currentPanel() {
  return current;
}

/** Close it as the player would, which may lead back to the one before. */
export function dismissPanel() {
  const afterwards = current?.afterwards;
  closePanel();
  afterwards?.();
}

export function closePanel() {
  if (!current) return;
  const { dialog } = current;
  current = null;
  document.body.append(find("#notices"));
  dialog.close();
  dialog.remove();
}
