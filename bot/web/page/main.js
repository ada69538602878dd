/** Starts the page, and moves between its screens. */

/** @import {Navigation} from "./table/board.js" */
import { asFailure, persist } from "./shell/api.js";
import { loadDrawings } from "./shell/cards.js";
import { wireControls } from "./table/controls.js";
import { fill, find } from "./shell/dom.js";
import { List } from "./home/list.js";
import { clearNotices, toastFailure } from "./shell/notices.js";
import { closePanel, currentPanel, dismissPanel } from "./shell/panel.js";
import { Table } from "./table/table.js";
import { guardDoubleTaps } from "./shell/taps.js";
import {
  isVisible,
  joinTelegram,
  matchHeaderColour,
  onBack,
  onVisibilityChange,
  showBackButton,
} from "./shell/telegram.js";
import { WatchedTable } from "./table/watching.js";
import { loadWords } from "./shell/words.js";

const SCREENS = ["table", "list", "error"];

/** @type {Table | WatchedTable | List | null} */
let screen = null;

/** @type {Navigation} */
const navigation = {
  openMatch: (id) => openTable("match", id),
  showTable: () => show("table"),
  openList() {
    leave();
    remember("");
    screen = new List(navigation);
    show("list");
  },
  fail(failure) {
    if (failure.barsThePlayer) return showError(failure.message);
    navigation.openList();
    toastFailure(failure);
  },
};

/**
 * @param {"match" | "watch"} how As a player, or as a watcher.
 * @param {string} id
 */
function openTable(how, id) {
  leave();
  remember(`?${new URLSearchParams({ [how]: id })}`);
  show(null);
  screen = new (how === "watch" ? WatchedTable : Table)(id, navigation);
  showBackButton(true);
  followIfVisible();
}

/** @param {string} message */
function showError(message) {
  leave();
  show("error");
  clearNotices();
  fill(find("#error-message"), message);
}

function leave() {
  closePanel();
  screen?.leave();
  screen = null;
}

/**
 * So that a reload returns here.
 * @param {string} query
 */
function remember(query) {
  history.replaceState(null, "", location.pathname + query);
}

/** @param {string | null} name With none, the bare cloth shows while a table loads. */
function show(name) {
  for (const each of SCREENS) find(`#${each}`).hidden = each !== name;
  if (name) document.body.dataset.screen = name;
  else delete document.body.dataset.screen;
  if (name) showBackButton(name === "table");
  matchHeaderColour();
}

function currentTable() {
  return screen instanceof List ? null : screen;
}

function followIfVisible() {
  currentTable()?.match.follow(isVisible());
}

/** A socket does not outlive a change of network, and may not say so. */
function reconnect() {
  currentTable()?.match.follow(false);
  followIfVisible();
}

async function start() {
  joinTelegram();
  guardDoubleTaps();
  wireControls(currentTable);
  try {
    await Promise.all([persist(loadWords), persist(loadDrawings)]);
  } catch (error) {
    return showError(asFailure(error).message);
  }
  onBack(() => (currentPanel() ? dismissPanel() : navigation.openList()));
  onVisibilityChange(followIfVisible);
  window.addEventListener("online", reconnect);
  window.addEventListener("offline", reconnect);
  const query = new URLSearchParams(location.search);
  const how = query.has("watch") ? "watch" : "match";
  const id = query.get(how);
  if (id) openTable(how, id);
  else navigation.openList();
}

void start();
