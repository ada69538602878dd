/** Fitting into Telegram: its theme, viewport, safe areas, back button and haptics. */

import { connect, launch, on, parsed, post } from "./bridge.js";

const EDGES = ["top", "right", "bottom", "left"];
const THEME_COLOURS = ["bg_color", "text_color"];
const PHONES = ["android", "android_x", "ios"];
const HAPTICS = {
  select: { type: "selection_change" },
  card: { type: "impact", impact_style: "light" },
  turn: { type: "impact", impact_style: "soft" },
  success: { type: "notification", notification_type: "success" },
  error: { type: "notification", notification_type: "error" },
};

const root = document.documentElement;
export const platform = launch.get("tgWebAppPlatform") ?? "";
export const onPhone = PHONES.includes(platform);
let minimised = false;
let behind = false;
let headerColour = "";

export function joinTelegram() {
  connect();
  applyTheme(parsed(launch.get("tgWebAppThemeParams")));
  on("theme_changed", (/** @type {{theme_params?: Record<string, string>}} */ data) =>
    applyTheme(data.theme_params ?? {}),
  );
  on("viewport_changed", (/** @type {{height: number, is_state_stable: boolean}} */ data) => {
    if (data.is_state_stable && data.height)
      root.style.setProperty("--viewport", `${data.height}px`);
  });
  followInsets("safe_area_changed", "--device");
  followInsets("content_safe_area_changed", "--controls");
  on("visibility_changed", (/** @type {{is_visible: boolean}} */ data) => {
    minimised = !data.is_visible;
  });

  post("web_app_expand");
  post("web_app_request_theme");
  post("web_app_request_viewport");
  post("web_app_request_safe_area", "", "8.0");
  post("web_app_request_content_safe_area", "", "8.0");
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false }, "7.7");
  if (onPhone) {
    post("web_app_request_fullscreen", "", "8.0");
  }
  post("web_app_ready");
}

export function closeApp() {
  post("web_app_close");
}

export function isVisible() {
  return !minimised && !document.hidden;
}

/** @param {() => void} listener */
export function onVisibilityChange(listener) {
  on("visibility_changed", listener);
  document.addEventListener("visibilitychange", listener);
}

export function isAttended() {
  return !behind;
}

/**
 * A computer's window that goes behind others is told nothing, but it loses the focus.
 * @param {(attended: boolean) => void} listener
 */
export function onAttention(listener) {
  for (const type of onPhone ? [] : ["blur", "focus"]) {
    window.addEventListener(type, () => {
      behind = type === "blur";
      listener(!behind);
    });
  }
}

/** @param {boolean} ask Whether Telegram asks before it closes the page. */
export function askBeforeClosing(ask) {
  post("web_app_setup_closing_behavior", { need_confirmation: ask }, "6.2");
}

/** @param {string} link On t.me. */
export function openInTelegram(link) {
  const { pathname, search } = new URL(link);
  post("web_app_open_tg_link", { path_full: pathname + search }, "6.1");
}

/** @param {() => void} listener */
export function onBack(listener) {
  on("back_button_pressed", listener);
}

/** @param {boolean} visible */
export function showBackButton(visible) {
  post("web_app_setup_back_button", { is_visible: visible }, "6.1");
}

/** @param {keyof HAPTICS} kind */
export function vibrate(kind) {
  post("web_app_trigger_haptic_feedback", HAPTICS[kind], "6.1");
}

/** Give Telegram's own bars the colour of the page's edge. */
export function matchHeaderColour() {
  const color = getComputedStyle(document.body).getPropertyValue("--edge").trim();
  if (color === headerColour) return;
  headerColour = color;
  post("web_app_set_header_color", { color }, "6.9");
  post("web_app_set_background_color", { color }, "6.1");
  post("web_app_set_bottom_bar_color", { color }, "7.10");
}

/** @param {Record<string, string | undefined>} theme */
function applyTheme(theme) {
  for (const name of THEME_COLOURS) {
    root.style.setProperty(`--tg-${name.replaceAll("_", "-")}`, theme[name] ?? null);
  }
  const dark = theme.bg_color
    ? isDark(theme.bg_color)
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "dark" : "light";
  matchHeaderColour();
}

/** @param {string} colour As #rrggbb. */
function isDark(colour) {
  const channel = (/** @type {number} */ at) => parseInt(colour.slice(at, at + 2), 16);
  return 0.3 * channel(1) + 0.59 * channel(3) + 0.11 * channel(5) < 128;
}

/**
 * @param {string} event
 * @param {string} prefix
 */
function followInsets(event, prefix) {
  on(event, (/** @type {Record<string, number>} */ insets) => {
    for (const edge of EDGES) root.style.setProperty(`${prefix}-${edge}`, `${insets[edge] ?? 0}px`);
  });
}
