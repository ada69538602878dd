/**
 * Which screen is open, and the way back. A screen's address is its name in the query, as in
 * `?history` or `?match=ID`. The way back is kept here, since a frame shares the browser's own.
 */

/** @import {Failure} from "../network/api.js" */
import { initData, justLaunched } from "../telegram/bridge.js";
import { fill, find } from "./dom.js";
import { clearConnection, clearNews, toastFailure } from "./notices.js";
import { closePanel } from "./panel.js";
import { closeApp, isVisible, matchHeaderColour, openInTelegram, showBackButton } from "../telegram/client.js";
import { say } from "./words.js";

/**
 * @typedef {object} Opened
 * @property {(following: boolean) => void} follow Whether to stay up to date.
 * @property {() => void} leave
 */

/** @typedef {{name: string, id: string}} Route */

const ROOTS = ["table", "screen", "error"];
const HOME = { name: "home", id: "" };

/** @type {Record<string, (id: string) => Opened>} */
let screens = {};
/** @type {Route[]} */
let trail = [HOME];
/** @type {Opened | null} */
let opened = null;
/** What the button that launched the page asked for. */
export let launched = HOME;

/** @param {typeof screens} byName */
export function startRouter(byName) {
  screens = byName;
  launched = asked();
  const kept = /** @type {Route[] | null} */ (justLaunched ? null : history.state);
  const known = kept?.every(({ name }) => name in screens);
  open(kept && known ? kept : extended([HOME], launched));
}

/**
 * @param {string} name
 * @param {string | number} [id]
 */
export function go(name, id = "") {
  open(extended(trail, { name, id: `${id}` }));
}

/**
 * Go on, leaving this screen out of the way back.
 * @param {string} name
 * @param {string | number} [id]
 */
export function replace(name, id = "") {
  open(extended(shortened(), { name, id: `${id}` }));
}

export function back() {
  open(shortened());
}

export function currentRoute() {
  return trail.at(-1) ?? HOME;
}

export function currentScreen() {
  return opened;
}

/**
 * The screen cannot be shown at all.
 * @param {Failure} failure
 */
export function fail(failure) {
  if (failure.barsThePlayer || trail.length === 1) return showError(failure);
  back();
  toastFailure(failure);
}

/** @param {string | null} root With none, the bare cloth shows while a table loads. */
export function show(root) {
  for (const each of ROOTS) find(`#${each}`).hidden = each !== root;
  if (root) document.body.dataset.screen = root === "screen" ? currentRoute().name : root;
  else delete document.body.dataset.screen;
  matchHeaderColour();
}

/** @param {Route[]} wanted */
function open(wanted) {
  leave();
  trail = wanted;
  const { name, id } = currentRoute();
  const query = name === HOME.name ? "" : `?${name}${id && `=${encodeURIComponent(id)}`}`;
  history.replaceState(trail, "", location.pathname + query);
  show(null);
  showBackButton(trail.length > 1);
  opened = screens[name](id);
  opened.follow(isVisible());
}

function leave() {
  closePanel();
  clearNews();
  opened?.leave();
  opened = null;
}

/** @param {Failure} failure */
function showError({ code, message }) {
  leave();
  show("error");
  showBackButton(false);
  clearConnection();
  fill(find("#error-message"), message);
  const [label, action] =
    code === "not_started"
      ? ["start-bot", startTheBot]
      : code === "fault"
        ? ["retry", () => open(trail)]
        : ["close", closeApp];
  fill(find("#error-action"), say(label)).onclick = action;
}

function startTheBot() {
  openInTelegram(`https://t.me/${PINNACOLO.bot}?start=welcome`);
  closeApp();
}

/**
 * A screen that is already on the way back is returned to, so that Back never goes round.
 * @param {Route[]} routes
 * @param {Route} route
 */
function extended(routes, route) {
  const at = routes.findIndex(({ name, id }) => name === route.name && id === route.id);
  return at < 0 ? [...routes, route] : routes.slice(0, at + 1);
}

function shortened() {
  return trail.slice(0, Math.max(trail.length - 1, 1));
}

/** By the query or, from a `startapp` link, as in `watch-ID`. */
function asked() {
  const [, ...fromLink] = initData.get("start_param")?.match(/^([a-z]+)-?(.*)$/) ?? [];
  const named = [...new URLSearchParams(location.search), fromLink];
  const [name = HOME.name, id = ""] = named.find(([each]) => Object.keys(screens).includes(each)) ?? [];
  return { name, id };
}
