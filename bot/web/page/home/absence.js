/** Saying that the player is away, or back. */

/** @import {Absence} from "../shell/answers" */
import { button, html } from "../shell/dom.js";
import { withoutEmoji } from "../shell/prose.js";
import { say } from "../shell/words.js";
import { paragraphs, section } from "./parts.js";
import { Screen, heading, scrollToTop } from "./screen.js";

export function openAbsence() {
  return new Screen({ route: "absence", live: true, view });
}

/**
 * @param {Absence} it
 * @param {Screen<Absence>} screen
 */
function view({ until, title, notes, limits, lengths }, screen) {
  const comeBack = () => screen.act("absence", {}, { method: "DELETE" });
  const choices = lengths.map(({ days, label }) =>
    button({ "data-days": days }, () => screen.act("absence", { days }, { then: scrollToTop }), label),
  );
  return [
    heading(say("absence-title")),
    html(
      "section",
      { class: "sheet", "data-key": "state", "aria-live": "polite" },
      title && html("h2", {}, withoutEmoji(title)),
      paragraphs(notes),
      until && button({ class: "button primary", "data-action": "come-back" }, comeBack, say("absence-back")),
    ),
    section("lengths", say("absence-length"), html("div", { class: "choice" }, ...choices)),
    section("limits", say("absence-limits"), paragraphs([limits])),
  ];
}
