/** The launch parameters, and events to and from the Telegram client that holds the page. */

const STORAGE_KEY = `pinnacolo-launch-${window.name}`; // Frames of one tab share its storage.

/** @type {Window & {TelegramWebviewProxy?: {postEvent(name: string, data: string): void}}} */
const host = window;
const framed = window.parent !== window;
const received = new EventTarget();

export const launch = takeLaunchParameters();

/**
 * Send an event, unless the client is older than the version that brought it in.
 * @param {string} name
 * @param {object | ""} [data]
 * @param {string} [since]
 */
export function post(name, data = "", since = "6.0") {
  const version = launch.get("tgWebAppVersion") ?? "6.0";
  if (version.localeCompare(since, "en", { numeric: true }) < 0) return;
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
  received.dispatchEvent(new CustomEvent(name, { detail }));
}

/** The fragment holds a credential, so it leaves the address at once. A reload finds it stored. */
function takeLaunchParameters() {
  let fragment = location.hash.slice(1);
  history.replaceState(null, "", location.pathname + location.search);
  try {
    if (fragment.includes("tgWebApp")) sessionStorage.setItem(STORAGE_KEY, fragment);
    else fragment = sessionStorage.getItem(STORAGE_KEY) ?? "";
  } catch {
    // A browser may deny storage to a frame. The page then works until it is reloaded.
  }
  return new URLSearchParams(fragment);
}
