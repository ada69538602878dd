/** The player's settings, which the chat shares. */

/** @import {Settings} from "../shell/answers" */
import { button, html } from "../shell/dom.js";
import { say } from "../shell/words.js";
import { choice, row, section, toggle, wayTo } from "./parts.js";
import { face } from "../drawings/portraits.js";
import { Screen, heading } from "./screen.js";
import { termsEditor } from "./terms.js";

/** @typedef {{[Name in keyof Settings]: Settings[Name] extends boolean ? Name : never}[keyof Settings]} Switch */

export function openSettings() {
  return new Screen({ route: "settings", view });
}

/**
 * @param {Settings} settings
 * @param {Screen<Settings>} screen
 */
function view(settings, screen) {
  const then = (/** @type {Settings} */ changed) => screen.take(changed);
  const change = (/** @type {object} */ patch) => screen.act("settings", patch, { method: "PATCH", then });
  /** @param {Switch[]} names */
  const switches = (...names) =>
    names.map((name) => toggle(name, say(`setting-${name}`), settings[name], (on) => change({ [name]: on })));
  const blocked = settings.blocked.map(({ id, name }) =>
    row({ "data-key": `blocked-${id}` }, null, {
      mark: face(name),
      title: name,
      end: button({ "data-unblock": id }, () => screen.act(`blocked/${id}`, {}, { method: "DELETE" }), say("unblock")),
    }),
  );
  return [
    heading(say("settings")),
    section("absence", null, wayTo("absence", "daily")),
    section("language", say("language"), choice("language", say("language"), settings.languages, change)),
    section("cards", say("settings-cards"), ...switches("large_cards", "four_colours")),
    section("table", say("at-the-table"), ...switches("confirm", "auto_play", "remarks")),
    section("aids", say("settings-aids"), ...switches("gone_cards", "near_melds")),
    section("chat", say("in-the-chat"), ...switches("reminders", "pictures", "spoken")),
    termsEditor(say("my-terms"), screen, "settings"),
    section("privacy", say("settings-privacy"), ...switches("photo")),
    section("blocked", say("blocked"), ...blocked),
    html("p", { class: "aside" }, say("privacy")),
  ];
}
