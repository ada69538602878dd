/** Starts the page, and moves between its screens. */

/** @import {Navigation} from "./table.js" */
import { asFailure, persist } from "./api.js";
import { loadDrawings } from "./cards.js";
import { wireControls } from "./controls.js";
import { fill, find } from "./dom.js";
import { List } from "./list.js";
import { clearNotices, toastFailure } from "./notices.js";
import { closePanel, currentPanel, dismissPanel } from "./panel.js";
import { Table } from "./table.js";
import { guardDoubleTaps } from "./taps.js";
import {
  isVisible,
  joinTelegram,
  matchHeaderColour,
  onBack,
  onVisibilityChange,
  showBackButton,
} from "./telegram.js";
import { loadWords } from "./words.js";

const SCREENS = ["table", "list", "error"];

/** @type {Table | List | null} */
let screen = null;

/** @type {Navigation} */
const navigation = {
  openMatch(id) {
    leave();
    remember(`?${new URLSearchParams({ match: id })}`);
    show(null);
    screen = new Table(id, navigation);
    showBackButton(true);
    watchIfVisible();
  },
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
  return screen instanceof Table ? screen : null;
}

function watchIfVisible() {
  currentTable()?.match.watch(isVisible());
}

/** A socket does not outlive a change of network, and may not say so. */
function reconnect() {
  currentTable()?.match.watch(false);
  watchIfVisible();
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
  onVisibilityChange(watchIfVisible);
  window.addEventListener("online", reconnect);
  window.addEventListener("offline", reconnect);
  const id = new URLSearchParams(location.search).get("match");
  if (id) navigation.openMatch(id);
  else navigation.openList();
}

void start();
