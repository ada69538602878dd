/**
 * A button in the chat may bring up a page that is already open, and tell it nothing: Desktop
 * raises its window, and Android restores it. So a page that comes back looks for what waits.
 */

/** @import {Home, OpenMatch} from "../shell/answers" */
/** @import {AnyView} from "../shell/types.js" */
import { asFailure, persist, request } from "../network/api.js";
import { currentPanel } from "../shell/panel.js";
import { currentRoute, currentScreen, go, launched, replace } from "../shell/router.js";
import { isAttended, isVisible, onAttention, onVisibilityChange } from "./client.js";

/** @param {() => AnyView | null} tableShown */
export function findWhatWaitsOnReturn(tableShown) {
  let leftAt = 0;
  let touches = 0;
  // Whoever comes back by touching the page has chosen for themselves.
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => touches++, true);

  let touchesOnLeaving = 0;
  async function notice() {
    if (!isVisible() || !isAttended()) {
      leftAt ||= Date.now() / 1000;
      touchesOnLeaving = touches;
      return;
    }
    const [since, screen, view] = [leftAt, currentScreen(), tableShown()];
    const undisturbed = () => touches === touchesOnLeaving && screen === currentScreen() && !leftAt;
    leftAt = 0;
    if (!since || !screen) return;
    try {
      /** @type {Home} */
      const { matches } = await persist(() => request("home?quick"), undisturbed);
      const wanted = undisturbed() && choose(matches, view, since);
      if (wanted) (currentRoute().name === "match" ? replace : go)("match", wanted.id);
    } catch (error) {
      asFailure(error); // The screen's own request says why.
    }
  }
  onVisibilityChange(notice);
  onAttention(notice);
}

/**
 * @param {OpenMatch[]} matches
 * @param {AnyView | null} view The table as they left it.
 * @param {number} leftAt
 */
function choose(matches, view, leftAt) {
  const { name, id } = currentRoute();
  const waiting = matches.filter((each) => each.my_turn && each.person);
  const [newest] = waiting.sort((one, other) => other.since - one.since);
  const isNews = newest && newest.since > leftAt;
  if (name === "match") {
    const here = matches.find((each) => each.id === id);
    if (here?.my_turn) return !here.person && isNews && newest;
    // A result that they have yet to see comes first.
    if (!here && !view?.over) return null;
    return (isNews || !currentPanel()) && newest;
  }
  if (name !== "home" || isNews) return isNews && newest;
  const own = launched.name === "match" && matches.find((each) => each.id === launched.id);
  return own && (own.my_turn || !newest) ? own : newest;
}
