/** Which suits share a row of the hand, and in what order. */

import { suitOf } from "../drawings/cards.js";
import { user } from "../telegram/bridge.js";
import { recall, remember } from "../shell/storage.js";
import { fits, shortage } from "./spread.js";

/** @typedef {string[][]} Plan The suits of each row, from the back. */

/** @type {Record<string, string>} Trump first, and then black and red by turns. */
const ORDERS = { S: "SHCD", H: "HSDC", D: "DSHC", C: "CHSD" };
/** What speaks against a plan, in cards of difference between its rows. */
const COST = { movedSuit: 12, sameColour: 3, tightPixel: 0.3 };
const KEY = `rows-${user.id}`;
const DEALS_KEPT = 20;

/** @type {Map<string, Plan>} Kept on the device, for whoever comes back for each turn. */
const plansUsed = new Map(recall("device", KEY, []));

/** @param {string} deal */
export function lastPlan(deal) {
  return plansUsed.get(deal) ?? null;
}

/**
 * @param {string} deal
 * @param {Plan | null} plan
 */
export function keepPlan(deal, plan) {
  if (!plan || JSON.stringify(plan) === JSON.stringify(lastPlan(deal))) return;
  remember("device", KEY, [...plansUsed.set(deal, plan)].slice(-DEALS_KEPT));
}

/**
 * Two rows, as near to those before as room allows, or three if no two will do.
 * @param {string[]} cards
 * @param {string} trump
 * @param {Plan | null} before
 * @param {import("./spread.js").Row} room
 * @returns {Plan}
 */
export function planRows(cards, trump, before, room) {
  const suits = suitsInOrder(trump);
  const plans = Array.from({ length: 2 ** suits.length }, (_, bits) =>
    [0, 1].map((row) => suits.filter((_, at) => ((bits >> at) & 1) === row)),
  );
  const costed = plans.flatMap((plan) => {
    const rows = plan.map((each) => rowOf(cards, each));
    if (!rows.every((row) => fits(row, room))) return [];
    const [back = [], front = []] = rows;
    const moved = suits.filter((suit) => before && before[0]?.includes(suit) !== plan[0]?.includes(suit));
    const cost =
      Math.abs(back.length - front.length) +
      COST.movedSuit * moved.filter((suit) => cards.some((id) => suitOf(id) === suit)).length +
      COST.sameColour * (clashes(back) + clashes(front)) +
      COST.tightPixel * (shortage(back, room) + shortage(front, room)) +
      // Other things being equal, the trump is at the back, and empty suits stay where they were.
      (plan[0]?.includes(trump) ? 0 : 0.5) +
      moved.length / 10;
    return [{ plan, cost }];
  });
  const [best] = costed.sort((a, b) => a.cost - b.cost);
  return best?.plan ?? suits.map((suit) => [suit]);
}

/**
 * For a single row: the order of the two before it, if its colours alternate.
 * @param {string} trump
 * @param {Plan | null} before
 */
export function merged(trump, before) {
  return before && !clashes(before.flat()) ? before.flat() : suitsInOrder(trump);
}

/** @param {string} trump */
export function suitsInOrder(trump) {
  return [...(ORDERS[trump] ?? "")];
}

/**
 * The cards of these suits. Of three suits, the odd colour goes between the other two.
 * @param {string[]} cards
 * @param {string[]} suits
 */
export function rowOf(cards, suits) {
  const groups = suits.map((suit) => cards.filter((id) => suitOf(id) === suit)).filter((each) => each.length);
  const [red, black] = [true, false].map((colour) => groups.filter(([id]) => isRed(id) === colour));
  const [outer, inner] = red.length > black.length ? [red, black] : [black, red];
  return (groups.length === 3 ? [outer[0], inner[0], outer[1]] : groups).flat();
}

/** @param {string[]} row */
function clashes(row) {
  return row.slice(1).filter((id, at) => suitOf(id) !== suitOf(row[at]) && isRed(id) === isRed(row[at])).length;
}

/** @param {string} id */
function isRed(id) {
  return "HD".includes(suitOf(id));
}
