"""Whether a screen can be used: by a finger on a small phone, and by axe's rules."""

from tests.browser.app import THEMES
from tests.support.web.node import node_file

_FINGER = 44
_STILL = """async () => {
    const moving = () => document.getAnimations().filter(each => each.playState === "running"
        && each.effect.getComputedTiming().endTime < Infinity);
    while (moving().length) await Promise.allSettled(moving().map(each => each.finished));
}"""
# By what a finger would hit, so that a card under another, or off the screen, counts as small.
_MISFITS = """finger => {
    const reach = finger / 2 - 1;
    const hits = (button, x, y) =>
        document.elementsFromPoint(x, y).find(each => each.id !== "tap-cover")?.closest("button")
        === button;
    const fits = button => {
        const {x, y, width, height} = button.getBoundingClientRect();
        return [[-reach, 0], [reach, 0], [0, -reach], [0, reach]].every(([right, down]) =>
            hits(button, x + width / 2 + right, y + height / 2 + down));
    };
    const scrolls = each =>
        (each === document.documentElement || /auto|scroll/.test(getComputedStyle(each).overflow))
        && (each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1);
    const all = selector => [...document.querySelectorAll(selector)];
    return [
        ...all("#hand button, #offers button").filter(each => !fits(each))
            .map(each => `${each.dataset.card ?? each.dataset.move} is hard to touch`),
        ...all("html, body, #table, #table *").filter(scrolls)
            .map(each => `${each.id || each.tagName} scrolls`),
    ];
}"""
_SPILT = """() => {
    const root = document.querySelector("dialog") ?? document.querySelector("main:not([hidden])");
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const lines = [];
    while (walker.nextNode()) {
        const node = walker.currentNode, range = new Range(), owner = node.parentElement;
        if (!node.data.trim() || owner.closest(".spoken, svg, #notices")
            || !owner.checkVisibility({opacityProperty: true, visibilityProperty: true})) continue;
        range.selectNode(node);
        for (let {left, right, top, bottom} of range.getClientRects()) {
            // A line's box is taller than its letters.
            [top, bottom] = [top + (bottom - top) / 4, bottom - (bottom - top) / 4];
            let cut = false, scrolled = false;
            for (let box = owner; box !== document.body; box = box.parentElement) {
                const style = getComputedStyle(box), edges = box.getBoundingClientRect();
                if (style.textOverflow === "ellipsis") right = Math.min(right, edges.right);
                const outside = top < edges.top || bottom > edges.bottom;
                if (style.overflowY === "auto") scrolled ||= outside;
                if (style.overflowX !== "visible" || box.tagName === "BUTTON")
                    cut ||= left < edges.left - 1 || right > edges.right + 1;
            }
            lines.push({node, text: node.data, left, right, top, bottom, cut, scrolled});
        }
    }
    const meet = (a, b) => a.node !== b.node && !a.scrolled && !b.scrolled
        && a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom && b.top < a.bottom;
    return lines.filter(a => a.cut || lines.some(b => meet(a, b))).map(({text}) => text);
}"""
_SERIOUS = """async () => {
    const {violations} = await axe.run({resultTypes: ["violations"], preload: false});
    return violations.filter(({impact}) => ["serious", "critical"].includes(impact))
        .flatMap(({nodes}) => nodes.map(node => `${node.target}: ${node.failureSummary}`));
}"""


async def misfits(app):
    """What scrolls at the table, and the cards and offers that are smaller than a finger."""
    return await app.page.evaluate(_MISFITS, _FINGER)


async def spilt_text(app):
    """Words that overprint others, or run out of their box at the side."""
    await app.page.evaluate(_STILL)
    return await app.page.evaluate(_SPILT)


async def serious_findings(app):
    """Axe's, on the screen as it stands, in each of Telegram's themes."""
    if not await app.page.evaluate("'axe' in window"):
        await app.page.evaluate(node_file("axe-core/axe.min.js").read_text())
    findings = []
    for name, colours in THEMES.items():
        await app.hear("theme_changed", {"theme_params": colours})
        await app.shows(f'html[data-theme="{name}"]')
        await app.page.evaluate(_STILL)
        findings += [f"{name}: {finding}" for finding in await app.page.evaluate(_SERIOUS)]
    return findings
