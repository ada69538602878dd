/** A match's length and house rules, for whoever may change them. */

/** @import {Question} from "../shell/answers" */
import { button, html } from "../shell/dom.js";
import { Panel, dismissPanel } from "../shell/panel.js";
import { say } from "../shell/words.js";
import { choice, row, section } from "./parts.js";

/** @typedef {{terms: string[], choices: Question[]}} Terms */

/**
 * @param {string} title
 * @param {{data: Terms | null, act(route: string, body: object, options: object): unknown}} screen
 * @param {string} route That takes each change.
 */
export function termsEditor(title, screen, route) {
  const change = (/** @type {object} */ patch) => screen.act(route, patch, { method: "PATCH" });
  const [length] = screen.data?.choices ?? [];

  /**
   * An option holds all the rules, so it is looked up again once earlier changes are in.
   * @param {Question} question
   */
  function rule({ name, options }) {
    return choice(name, say("house-rules"), options, (patch) => {
      const at = options.findIndex((each) => each.patch === patch);
      const current = () => screen.data?.choices.find((each) => each.name === name)?.options[at].patch;
      return screen.act(route, patch, { method: "PATCH", current });
    });
  }

  function houseRules() {
    const [, preset, ...rules] = screen.data?.choices ?? [];
    return {
      body: [
        choice(preset.name, say("preset"), preset.options, change),
        html("h3", {}, say("one-by-one")),
        ...rules.map(rule),
      ],
      actions: [button({ class: "button primary", "data-action": "done" }, dismissPanel, say("done"))],
    };
  }

  return section(
    "terms",
    title,
    choice(length.name, say("length"), length.options, change),
    row({ "data-action": "house-rules" }, () => new Panel("terms", say("house-rules")).follow(houseRules), {
      title: say("house-rules"),
      lines: screen.data?.terms,
    }),
  );
}
