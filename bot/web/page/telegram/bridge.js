/** The launch parameters, and events to and from the Telegram client that holds the page. */

import { recall, remember } from "../shell/storage.js";

/** @type {Window & {TelegramWebviewProxy?: {postEvent(name: string, data: string): void}}} */
const host = window;
const framed = window.parent !== window;
const received = new EventTarget();

/** False after a reload. */
export const justLaunched = location.hash.includes("tgWebApp");
export const launch = takeLaunchParameters();
/** Not to be trusted: the server checks the signature. */
export const initData = new URLSearchParams(launch.get("tgWebAppData") ?? "");
export const user = parsed(initData.get("user"));

/** @param {string} version Of Telegram's protocol. */
export function supports(version) {
  const own = launch.get("tgWebAppVersion") ?? "6.0";
  return own.localeCompare(version, "en", { numeric: true }) >= 0;
}

/**
 * Send an event, unless the client is older than the version that brought it in.
 * @param {string} name
 * @param {object | ""} [data]
 * @param {string} [since]
 */
export function post(name, data = "", since = "6.0") {
  if (!supports(since)) return;
  if (host.TelegramWebviewProxy) {
    host.TelegramWebviewProxy.postEvent(name, JSON.stringify(data));
  } else if (framed) {
    // No event holds anything private, and the server's policy says who may frame the page.
    window.parent.postMessage(JSON.stringify({ eventType: name, eventData: data }), "*");
  }
}

/**
 * @template Data
 * @param {string} name
 * @param {(data: Data) => void} listener
 */
export function on(name, listener) {
  received.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail));
}

/** Listen in each of the ways that a client may call. */
export function connect() {
  Object.assign(window, {
    Telegram: { WebView: { receiveEvent } },
    TelegramGameProxy: { receiveEvent },
    TelegramGameProxy_receiveEvent: receiveEvent,
  });
  // A client may launch an open page again by changing its fragment alone.
  window.addEventListener("hashchange", () => location.hash.includes("tgWebApp") && location.reload());
  if (!framed) return;
  window.addEventListener("message", ({ source, data }) => {
    if (source !== window.parent) return;
    const { eventType, eventData } = parsed(data);
    if (typeof eventType === "string") receiveEvent(eventType, eventData);
  });
  on("reload_iframe", () => {
    post("iframe_will_reload");
    location.reload();
  });
  post("iframe_ready", { reload_supported: true });
}

/**
 * A JSON object from the client, or an empty one.
 * @param {string | null} text
 * @returns {Record<string, string>}
 */
export function parsed(text) {
  try {
    return JSON.parse(text ?? "") ?? {};
  } catch {
    return {};
  }
}

/**
 * @param {string} name
 * @param {unknown} detail
 */
function receiveEvent(name, detail) {
  // macOS sends some events with null.
  received.dispatchEvent(new CustomEvent(name, { detail: detail ?? {} }));
}

/** The fragment holds a credential, so it leaves the address at once. A reload finds it stored. */
function takeLaunchParameters() {
  const fragment = justLaunched ? location.hash.slice(1) : recall("tab", "launch", "");
  history.replaceState(history.state, "", location.pathname + location.search);
  remember("tab", "launch", fragment);
  return new URLSearchParams(fragment);
}
