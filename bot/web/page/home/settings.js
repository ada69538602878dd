/** The player's settings, which the chat shares. */

/** @import {Settings} from "../shell/answers" */
import { button, html } from "../shell/dom.js";
import { say } from "../shell/words.js";
import { choice, row, section, toggle } from "./parts.js";
import { face } from "../drawings/portraits.js";
import { Screen, heading } from "./screen.js";
import { termsEditor } from "./terms.js";

const AT_THE_TABLE = /** @type {const} */ (["four_colours", "confirm", "auto_play", "remarks"]);
const IN_THE_CHAT = /** @type {const} */ (["reminders", "pictures", "spoken"]);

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
  /** @param {(typeof AT_THE_TABLE | typeof IN_THE_CHAT)[number]} name */
  const switchFor = (name) =>
    toggle(name, say(`setting-${name}`), settings[name], (on) => change({ [name]: on }));
  const blocked = settings.blocked.map(({ id, name }) =>
    row({ "data-key": `blocked-${id}` }, null, {
      mark: face(name),
      title: name,
      end: button({ "data-unblock": id }, () => screen.act(`blocked/${id}`, {}, { method: "DELETE" }), say("unblock")),
    }),
  );
  return [
    heading(say("settings")),
    section("language", say("language"), choice("language", say("language"), settings.languages, change)),
    section("table", say("at-the-table"), ...AT_THE_TABLE.map(switchFor)),
    section("chat", say("in-the-chat"), ...IN_THE_CHAT.map(switchFor)),
    termsEditor(say("my-terms"), screen, "settings"),
    section("blocked", say("blocked"), ...blocked),
    html("p", { class: "aside" }, say("privacy")),
  ];
}
