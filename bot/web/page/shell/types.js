/** Names for unions of the generated types. This module holds only types. */

/** @import * as answers from "./answers" */

/** @typedef {"mine" | "theirs"} Side */
/** @typedef {"resign" | "call-off" | "claim"} Ending */
/** @typedef {answers.View | answers.WatchedView} AnyView */
/** @typedef {answers.WatchedDeal & Partial<answers.Deal>} AnyDeal */
/** @typedef {answers.OpenTrick | answers.WatchedTrick} PastTrick */

export {};
