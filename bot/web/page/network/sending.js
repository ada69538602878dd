/** Moves on their way to the bot. They outlast their table, so that Back drops none. */

/** @import {View} from "../shell/answers" */
import { persist, request } from "./api.js";
import { showSending } from "../shell/notices.js";
import { askBeforeClosing } from "../telegram/client.js";

/** @type {Map<string, {version: number, move: string, answer: Promise<View>}>} */
const unsent = new Map();
let asking = false;

/**
 * Send a move until it is answered. Its version keeps it from being made twice.
 * @param {string} id Of the match.
 * @param {number} version
 * @param {string} move
 * @returns {Promise<View>}
 */
export function send(id, version, move) {
  let attempts = 0;
  const attempt = () => {
    if (attempts++ && !asking) askBeforeClosing((asking = true));
    return request(`matches/${encodeURIComponent(id)}/moves`, { version, move });
  };
  /** @type {Promise<View>} */
  const answer = persist(attempt, () => unsentMove(id, version) === move);
  unsent.set(id, { version, move, answer });
  showSending(true);
  return answer.finally(() => unsentMove(id, version) && forget(id));
}

/**
 * @param {string} id
 * @param {number} version
 */
export function unsentMove(id, version) {
  const sent = unsent.get(id);
  return sent?.version === version ? sent.move : null;
}

/**
 * A view of another version shows that the move has arrived, or never can.
 * @param {{id: string, version: number}} view
 */
export function noteView({ id, version }) {
  if (unsent.has(id) && !unsentMove(id, version)) forget(id);
}

export function allSent() {
  return Promise.allSettled([...unsent.values()].map(({ answer }) => answer));
}

/** @param {string} id */
function forget(id) {
  unsent.delete(id);
  showSending(unsent.size > 0);
  if (asking && !unsent.size) askBeforeClosing((asking = false));
}
