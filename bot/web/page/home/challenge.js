/** Choosing whom to play: a person, or the computer at a level. */

/** @import {Invitation, Opponents, View} from "../shell/answers" */
import { face } from "../drawings/portraits.js";
import { replace } from "../shell/router.js";
import { say, words } from "../shell/words.js";
import { opponentRow, row, section, styled } from "./parts.js";
import { Screen, heading } from "./screen.js";
import { sendingRows } from "./sharing.js";
import { termsEditor } from "./terms.js";

export function openChallenge() {
  return new Screen({ route: "opponents", view: people });
}

export function openLevels() {
  return new Screen({ route: "opponents", view: levels });
}

/**
 * No invitation is made until they choose a way to send it.
 * @param {Opponents} data
 * @param {Screen<Opponents>} screen
 */
function people({ opponents }, screen) {
  /**
   * @param {object} to
   * @param {(invitation: Invitation) => unknown} [send]
   */
  const invite = (to, send) =>
    screen.act("invitations", to, {
      current: () => ({ target: screen.data?.target, rules: screen.data?.rules, ...to }),
      then(/** @type {Invitation} */ invitation) {
        replace("invitation", invitation.code);
        send?.(invitation);
      },
    });
  return [
    heading(say("invite")),
    section("ways", null, ...sendingRows((send) => invite({}, send), true)),
    termsEditor(say("length"), screen, "settings"),
    section(
      "opponents",
      say("past-opponents"),
      ...opponents.map((each) => opponentRow(each, (opponent) => invite({ opponent }))),
    ),
  ];
}

/**
 * @param {Opponents} _
 * @param {Screen<Opponents>} screen
 */
function levels(_, screen) {
  const then = (/** @type {View} */ { id }) => replace("match", id);
  const rows = Object.entries(words.levels).map(([level, title]) =>
    row({ "data-key": level, "data-level": level }, () => screen.act("matches", { level }, { then }), {
      mark: face(title, { character: level }),
      title,
    }),
  );
  return [
    heading(say("play-computer")),
    styled("dealt", section("levels", say("level"), ...rows)),
    termsEditor(say("length"), screen, "settings"),
  ];
}
