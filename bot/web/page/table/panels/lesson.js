/** What follows the lesson: the challenge that waits for it, or else a real match. */

/** @import {AfterLesson, Result} from "../../shell/answers" */
import { button, html } from "../../shell/dom.js";
import { Panel } from "../../shell/panel.js";
import { withoutEmoji } from "../../shell/prose.js";
import { go, replace } from "../../shell/router.js";
import { say } from "../../shell/words.js";

/**
 * @param {Result} result
 * @param {AfterLesson} next
 */
export function endLesson({ title, note }, { challenge, may_play }) {
  if (challenge) return replace("invitation", challenge);
  const play = { class: "button primary", "data-action": "beginner" };
  new Panel("lesson", withoutEmoji(title), { cloth: true }).show({
    body: [html("p", {}, note)],
    actions: [
      may_play
        ? button(play, () => replace("beginner"), say("play-beginner"))
        : button({ "data-action": "home" }, () => go("home"), say("home")),
    ],
  });
}
