/** Where each of the player's cards goes: held in a fan, or lying on the felt once declared. */

/** @import {Plan} from "./rows.js" */
/** @import {Row} from "./spread.js" */
import { faceOf } from "../drawings/cards.js";
import { merged, planRows, rowOf, suitsInOrder } from "./rows.js";
import { FINGER, spread, sum } from "./spread.js";

const HEIGHT = 1.4;
const MARGIN = 4;
/** Lower than this, the declared cards lie beside the hand. */
const LOW = 140;
const SMALL = 200;
/** Cards as wide as this gain nothing from a second row. */
const AMPLE = 76;
const FULL_HAND = 12;
/** Of the area's height, for a row of declared cards. */
const MELDS_SHARE = 0.32;
const LARGEST = { held: 132, laid: 70 };
/** The share of a card that shows in a row with room, that its index takes, and its least width. */
const DECKS = {
  classic: { ease: 0.62, index: 0.29, least: 56 },
  large: { ease: 1.02, index: 0.94, least: FINGER },
};
/** A leaning card takes a little of the row behind it. */
const LEAST_PITCH = FINGER + 7;

/**
 * A card's box, from the top left of the area, and the part of it that no other card covers.
 * @typedef {{x: number, y: number, width: number, angle: number, shown: [number, number]}} Place
 * @typedef {[string, Place][]} Places
 * @typedef {{left: number, span: number, top: number, bottom: number}} Box
 */

/**
 * @typedef {object} Hand
 * @property {string[]} cards
 * @property {Record<string, string>} declared
 * @property {string} trump
 * @property {boolean} late Until then, room is kept for the card that will be drawn.
 * @property {boolean} underNotes Which need all the room that a small phone has.
 */

/**
 * @param {Hand} hand
 * @param {{width: number, height: number, deck: keyof DECKS}} area
 * @param {Plan | null} before
 * @returns {{places: Map<string, Place>, plan: Plan | null}} The places are in reading order.
 */
export function layOut({ cards, declared, trump, late, underNotes }, { width, height, deck }, before) {
  const suits = suitsInOrder(trump);
  const [laid, held] = [true, false].map((lying) => rowOf(cards.filter((id) => id in declared === lying), suits));
  const beside = height < LOW;
  const band = beside ? height : height * MELDS_SHARE;
  const all = width - 2 * MARGIN;
  const aside = beside && laid.length ? laid.length * FINGER + MARGIN : 0;
  const meldRows = inRows(laid, beside ? Infinity : Math.floor(all / FINGER));
  const melds = meldRows.flatMap((row, at) =>
    layFlat(row, { left: MARGIN, span: aside || all, top: at * band, bottom: (at + 1) * band - MARGIN }),
  );

  // The cards' size does not change as melds come and go: only how much of them shows.
  const bands = Math.max(meldRows.length, Number(underNotes && height < SMALL));
  const top = beside ? MARGIN : band * bands;
  const box = { left: MARGIN + aside, span: all - aside, top, bottom: height };
  const depth = beside ? height : height - band * Math.max(meldRows.length, 1);
  const widest = widths(box.span, depth, late ? held.length : FULL_HAND - laid.length, deck);
  if (!late) widest.inTwoRows = widths(box.span, depth, FULL_HAND, deck).inTwoRows;
  const single = beside || meldRows.length > 1 || widest.inOneRow >= Math.min(widest.inTwoRows, AMPLE);
  const { ease, index, least } = DECKS[deck];
  /** @type {Row} */
  const tightest = { span: box.span, width: least, ease, index, alike: (a, b) => !!b && faceOf(a) === faceOf(b) };
  const plan = single ? null : planRows(held, trump, before, tightest);
  const rows = (plan ?? [merged(trump, before)]).map((each) => rowOf(held, each)).filter((row) => row.length);
  // Three suits of four cards can need a third row, which then has the melds' room.
  if (rows.length > 2) box.top = MARGIN;
  const longest = Math.max(...rows.map((row) => row.length));
  const size = single ? widest.inOneRow : Math.min(widest.inTwoRows, widths(box.span, depth, longest, deck).inOneRow);
  const fan = hold(rows, box, { ...tightest, width: Math.max(least, size) });
  return { places: new Map([...melds, ...fan]), plan };
}

/**
 * How wide the cards may be.
 * @param {number} span
 * @param {number} depth
 * @param {number} count
 * @param {keyof DECKS} deck
 */
function widths(span, depth, count, deck) {
  const large = deck === "large";
  const alongside = large ? Math.min(depth / HEIGHT, span / count) : span - (count - 1) * (FINGER + 1);
  return {
    inOneRow: Math.min(depth * 0.8, span * 0.3, LARGEST.held, alongside),
    inTwoRows: Math.min(depth * 0.6, span / (large ? Math.ceil(count / 2) * 1.02 : 4.3), LARGEST.held),
  };
}

/**
 * In as few rows as hold them, of equal length.
 * @param {string[]} cards
 * @param {number} most
 */
function inRows(cards, most) {
  const half = Math.ceil(cards.length / 2);
  return (cards.length > most ? [cards.slice(0, half), cards.slice(half)] : [cards]).filter((row) => row.length);
}

/**
 * @param {string[]} cards
 * @param {Box} box
 * @returns {Places}
 */
function layFlat(cards, { left, span, top, bottom }) {
  const width = Math.min((bottom - top) / HEIGHT, span / cards.length - 2, LARGEST.laid);
  const step = Math.max(FINGER, width + 2);
  const start = left + (span - step * cards.length) / 2;
  return cards.map((id, at) => [id, { x: start + at * step, y: top, width, angle: 0, shown: [step, bottom - top] }]);
}

/**
 * @param {string[][]} rows From the back.
 * @param {Box} box
 * @param {Row} room
 * @returns {Places}
 */
function hold(rows, { left, span, top, bottom }, room) {
  const { width } = room;
  const [tall, depth, behind] = [width * HEIGHT, bottom - top, rows.length - 1];
  const overlaps = room.ease < 1;
  const pitch = Math.max(LEAST_PITCH, Math.min(overlaps ? tall * 0.64 : tall + 3, (depth * 0.94) / rows.length));
  const front = Math.min(overlaps ? tall * 0.94 : tall + 3, depth - pitch * behind);
  return rows.flatMap((row, number) => {
    const shown = spread(row, room);
    const length = sum(shown);
    const [middle, start] = [(row.length - 1) / 2, left + Math.max(0, (span - length) / 2)];
    // In degrees from card to card. A tight hand has little room to lean.
    const lean = overlaps ? Math.min(2.2, 0.8 + (pitch - LEAST_PITCH) / 10, 14 / row.length) : 0;
    return row.map((id, at) => {
      const [x, angle] = [start + sum(shown.slice(0, at)), (at - middle) * lean];
      // The row is an arc. A card turns about its left edge, which the last term allows for.
      const sag = Math.sin((angle * Math.PI) / 180) * ((((at - middle) * length) / row.length - width) / 2);
      const y = bottom - front - pitch * (behind - number) + sag;
      const seen = number < behind ? pitch : bottom - y;
      /** @type {Place} */
      const place = { x, y, width, angle, shown: [Math.min(shown[at], left + span + MARGIN - x), seen] };
      return /** @type {[string, Place]} */ ([id, place]);
    });
  });
}
