const PREFERS_DARK = matchMedia("(prefers-color-scheme: dark)").matches;

/** The switches for how the phones look. Each sets the class of its name on the page. */
export function setUpSwitches(words) {
  for (const node of document.querySelectorAll("[data-switch]")) {
    const name = node.dataset.switch;
    const set = (on) => {
      node.setAttribute("aria-pressed", String(on));
      document.documentElement.classList.toggle(name, on);
    };
    [node.textContent, node.title] = words.switches[name];
    set(recall(name) ?? (name === "dark" && PREFERS_DARK));
    node.addEventListener("click", () => {
      const on = node.getAttribute("aria-pressed") !== "true";
      set(on);
      remember(name, on);
      document.dispatchEvent(new Event("switched"));
    });
  }
}

function recall(name) {
  try {
    return { true: true, false: false }[localStorage.getItem(name)];
  } catch {
    return undefined; // A browser that blocks cookies also refuses its storage.
  }
}

function remember(name, on) {
  try {
    localStorage.setItem(name, on);
  } catch {
    // The switch still works, until a reload.
  }
}
