/** Where each of the player's cards goes: held in a fan, or lying on the felt once declared. */

/** @import {Plan} from "./rows.js" */
/** @import {Row} from "./spread.js" */
import { faceOf } from "../drawings/cards.js";
import { planRows, rowOf, suitsInOrder } from "./rows.js";
import { FINGER, fits, shortage, spread, sum } from "./spread.js";

const HEIGHT = 1.4;
const MARGIN = 4;
/** Lower than this, the declared cards lie beside the hand. */
const LOW = 140;
const MELDS_SHARE = 0.32;
const LARGEST = 132;
const DEGREES_A_CARD = 2;
/** Of a classic card and of a large-index one, in a row. */
const SHARES = { classic: { ease: 0.62, index: 0.29 }, large: { ease: 1.02, index: 0.94 } };

/**
 * A card's box, from the top left of the area, and the part of it that no other card covers.
 * @typedef {{x: number, y: number, width: number, angle: number, shown: [number, number]}} Place
 */

/**
 * @typedef {object} Hand
 * @property {string[]} cards
 * @property {Record<string, string>} declared
 * @property {string} trump
 * @property {number} toDraw Cards that will come, for which room is kept.
 */

/**
 * @param {Hand} hand
 * @param {{width: number, height: number, deck: keyof SHARES}} area
 * @param {Plan | null} before
 * @returns {{places: Map<string, Place>, plan: Plan | null, top: number}} In reading order.
 */
export function layOut({ cards, declared, trump, toDraw }, area, before) {
  const span = area.width - 2 * MARGIN;
  const suits = suitsInOrder(trump);
  const held = rowOf(cards.filter((id) => !(id in declared)), suits);
  const laid = rowOf(cards.filter((id) => id in declared), suits);
  /** @type {Row["alike"]} */
  const alike = (one, other) => !!other && faceOf(one) === faceOf(other) && declared[one] === declared[other];
  const shares = SHARES[area.deck];
  const large = area.deck === "large";
  /** @type {Map<string, Place>} */
  const places = new Map();

  const low = area.height < LOW;
  const band = low ? area.height : area.height * MELDS_SHARE;
  const flat = { span, width: Math.min((band - 6) / HEIGHT, low ? FINGER - 2 : 70), ease: 1.06, index: 0, alike };
  const perRow = low ? laid.length : Math.floor(span / FINGER);
  const meldRows = laid.length > perRow ? [laid.slice(0, perRow), laid.slice(perRow)] : [laid];
  const aside = low ? laid.length * FINGER + (laid.length && 8) : 0;
  meldRows.forEach((row, at) => {
    const room = low ? { ...flat, span: aside } : flat;
    const shown = row.map(() => Math.max(FINGER, Math.min(flat.width * flat.ease, room.span / row.length)));
    let x = MARGIN + (room.span - sum(shown)) / 2;
    row.forEach((id, index) => {
      places.set(id, { x, y: at * band, width: flat.width, angle: 0, shown: [shown[index], band - 4] });
      x += shown[index];
    });
  });

  const free = span - aside;
  let depth = low ? area.height - 4 : area.height - band * meldRows.length;
  const count = held.length + toDraw;
  const widest = Math.min(depth * 0.8, free * 0.3, LARGEST);
  const inOneRow = large ? Math.min(widest, depth / HEIGHT, free / count) : Math.min(widest, free - (count - 1) * FINGER);
  const inTwoRows = Math.min(depth * 0.56, free / (large ? 6.1 : 4.3), LARGEST);
  const single = low || meldRows.length > 1 || inOneRow >= inTwoRows;
  const room = { span: free, width: single ? Math.max(inOneRow, FINGER) : inTwoRows, ...shares, alike };
  // A large-index card cannot be overlapped, so it gives up size before its row gives up a suit.
  const least = large ? { ...room, width: FINGER } : room;
  const limits = { fits: (/** @type {string[]} */ row) => fits(row, least), shortage: (/** @type {string[]} */ row) => shortage(row, least) };
  const plan = single ? null : planRows(held, trump, before, limits);
  const rows = (plan ?? [suits]).map((each) => rowOf(held, each)).filter((row) => row.length);
  if (large) room.width = Math.max(FINGER, Math.min(room.width, ...rows.map((row) => free / row.length)));
  if (rows.length > 2) depth = area.height - 4;

  const tall = room.width * HEIGHT;
  const pitch = Math.max(FINGER + 2, Math.min(tall * 0.54, (depth - FINGER) / Math.max(rows.length - 1, 1)));
  const front = Math.min(large ? tall + 2 : tall * 0.94, depth - pitch * (rows.length - 1));
  const top = area.height - front - pitch * (rows.length - 1);
  rows.forEach((row, at) => {
    const shown = spread(row, room);
    const start = MARGIN + aside + Math.max(0, (free - sum(shown)) / 2);
    // A full row has no room to lean.
    const lean = large ? 0 : DEGREES_A_CARD * Math.min(1, Math.max(0.4, 1 - shortage(row, room) / FINGER), 7 / row.length);
    let x = start;
    row.forEach((id, index) => {
      const fromMiddle = index - (row.length - 1) / 2;
      const angle = fromMiddle * lean;
      const sag = (Math.sin((angle * Math.PI) / 180) * fromMiddle * sum(shown)) / row.length / 2;
      const seen = at < rows.length - 1 ? pitch : front - sag;
      const across = Math.min(shown[index], area.width - x);
      places.set(id, { x, y: top + at * pitch + sag, width: room.width, angle, shown: [across, seen] });
      x += shown[index];
    });
  });
  return { places, plan, top: laid.length || low ? 0 : Math.min(top, band) };
}
