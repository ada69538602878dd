import { button, element } from "./dom.js";
import { withEmoji } from "./emoji.js";

const TOAST_MS = 2500;
const TOAST_MS_PER_CHARACTER = 30;

/** What floats over a chat: toasts, alerts and notification banners, one of each at a time. */
export class Overlays {
  constructor(node) {
    this.node = node;
  }

  toast(text) {
    const toast = this.#show(element("div", "toast"));
    toast.append(...withEmoji(text));
    setTimeout(() => toast.remove(), TOAST_MS + text.length * TOAST_MS_PER_CHARACTER);
  }

  alert(text) {
    const shade = this.#show(element("div", "alert"));
    const box = element("div");
    const words = element("p");
    const ok = button("", "OK", () => shade.remove());
    box.setAttribute("role", "alertdialog");
    box.setAttribute("aria-label", text);
    box.addEventListener("keydown", (event) => event.key === "Escape" && shade.remove());
    words.append(...withEmoji(text));
    box.append(words, ok);
    shade.append(box);
    ok.focus({ preventScroll: true });
  }

  banner(title, text, link, onTap) {
    const banner = button("banner", "", () => {
      banner.remove();
      onTap();
    });
    banner.append(element("b", "", title), element("span", "", text), element("small", "", link));
    this.#show(banner);
  }

  dismiss(className) {
    this.node.querySelector(`.${className}`)?.remove();
  }

  #show(overlay) {
    this.dismiss(overlay.className);
    this.node.append(overlay);
    return overlay;
  }
}
