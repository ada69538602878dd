/** Who somebody is: their Telegram photo, the computer's character, or an initial. */

/** @import {Portrait} from "../shell/answers" */
import { picture } from "../network/api.js";
import { use } from "./cards.js";
import { html, svg } from "../shell/dom.js";

const COLOURS = 6;
const ASK_AGAIN_MS = 120_000;

/** @type {Map<string, string | null>} By route, each photo that was asked for, once it has come. */
const photos = new Map();
let queue = Promise.resolve();

/**
 * The initial shows until a photo has come, on a colour that is always that name's.
 * @param {string} name
 * @param {Portrait} [portrait]
 */
export function face(name, { photo, character } = {}) {
  const attributes = { class: "face", "aria-hidden": "true" };
  if (character)
    return html("span", attributes, svg("svg", { viewBox: "0 0 100 100" }, use(`character-${character}`)));
  const colour = [...name].reduce((sum, each) => sum + (each.codePointAt(0) ?? 0), 0) % COLOURS;
  const initial = name.match(/[\p{L}\p{N}\p{Extended_Pictographic}]/u)?.[0].toUpperCase() ?? "?";
  if (photo && !photos.has(photo)) fetchPhoto(photo);
  const src = photo && photos.get(photo);
  const marks = { "data-colour": colour, "data-photo": photo };
  return html("span", { ...attributes, ...marks }, initial, src && html("img", { src, alt: "" }));
}

/**
 * One at a time, so that slow photos never take all the connections that a move could use.
 * @param {string} route
 */
function fetchPhoto(route) {
  photos.set(route, null);
  queue = queue.then(async () => {
    const src = await picture(route);
    // Telegram may only have been slow, so a later drawing asks again.
    if (!src) return void setTimeout(() => photos.delete(route), ASK_AGAIN_MS);
    photos.set(route, src);
    for (const each of document.querySelectorAll(`[data-photo="${route}"]`))
      each.append(html("img", { src, alt: "" }));
  });
}
