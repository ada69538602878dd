/** The offer, made once, of a place on the phone's home screen. */

/** @import {Home} from "../shell/answers" */
/** @import {Screen} from "./screen.js" */
import { asFailure, request } from "../network/api.js";
import { on, post } from "../telegram/bridge.js";
import { button, html } from "../shell/dom.js";
import { onPhone, platform } from "../telegram/client.js";
import { say } from "../shell/words.js";

/** @type {"unasked" | "checking" | "offered" | "answered"} */
let state = "unasked";

/**
 * @param {Home} home
 * @param {Screen<Home>} screen
 */
export function shortcutOffer({ offer_shortcut }, screen) {
  // An iPhone's shortcut is a link, which opens only a Main Mini App.
  if (offer_shortcut && state === "unasked" && onPhone && (platform !== "ios" || PINNACOLO.mainApp)) {
    state = "checking";
    on("home_screen_checked", (/** @type {{status: string}} */ { status }) => {
      if (state !== "checking" || !["missed", "unknown"].includes(status)) return;
      state = "offered";
      screen.redraw();
      void request("shortcut", {}).catch(asFailure);
    });
    post("web_app_check_home_screen", "", "8.0");
  }
  const answer = (/** @type {boolean} */ wanted) => () => {
    state = "answered";
    if (wanted) post("web_app_add_to_home_screen", "", "8.0");
    screen.redraw();
  };
  return (
    state === "offered" &&
    html(
      "section",
      { class: "sheet", "data-key": "shortcut" },
      html("p", {}, say("shortcut")),
      html(
        "div",
        { class: "buttons" },
        button({ class: "button primary", "data-action": "shortcut-yes" }, answer(true), say("shortcut-yes")),
        button({ "data-action": "shortcut-no" }, answer(false), say("shortcut-no")),
      ),
    )
  );
}
