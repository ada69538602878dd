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
    const hit = (x, y) =>
        document.elementsFromPoint(x, y).find(each => each.id !== "tap-cover")?.closest("button");
    // Twins in the hand may share a finger, since either would do.
    const what = button => button?.matches("[data-card]:not(.declared)")
        ? button.dataset.card.slice(0, -1) : button;
    const fits = button => {
        const {x, y, width, height} = button.getBoundingClientRect();
        const reach = finger / 2 - 1;
        const on = (right, down) =>
            what(hit(x + width / 2 + right, y + height / 2 + down)) === what(button);
        const shifts = Array.from({length: 2 * reach}, (_, n) => n % 2 ? (n + 1) / 2 : -n / 2);
        return shifts.some(by => [-reach, 0, reach].every(right => on(by + right, 0)))
            && shifts.some(by => [-reach, 0, reach].every(down => on(0, by + down)));
    };
    const scrolls = each =>
        (each === document.documentElement || /auto|scroll/.test(getComputedStyle(each).overflow))
        && (each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1);
    const all = selector => [...document.querySelectorAll(selector)];
    return [
        ...all("#hand button, .declaring #offers button").filter(each => !fits(each))
            .map(each => `${each.dataset.card ?? each.dataset.move} is hard to touch`),
        ...all("html, body, #table, #table *").filter(scrolls)
            .map(each => `${each.id || each.tagName} scrolls`),
    ];
}"""
# The corners and middle of each index, in the drawing's own units.
_COVERED = """() => {
    const INDICES = {classic: [5, 6, 25, 52], large: [10, 10, 90, 48], index: [8, 10, 50, 98]};
    const style = new CSSStyleSheet();
    style.replaceSync("#table .card { pointer-events: auto !important }");
    document.adoptedStyleSheets = [style];
    const cards = [...document.querySelectorAll("#table .card[data-face]")]
        .filter(each => each.checkVisibility({opacityProperty: true, visibilityProperty: true}));
    const shows = card => {
        const [left, top, right, bottom] = INDICES[card.firstChild.href.baseVal.match(/\\w+/)];
        const points = [[left, top], [right, top], [left, bottom], [right, bottom]];
        return points.every(point => {
            const {x, y} = new DOMPoint(...point).matrixTransform(card.getScreenCTM());
            return document.elementsFromPoint(x, y)
                .map(each => each.closest(".card, #tools, .note, .offer")).find(Boolean) === card;
        });
    };
    // A large-index twin may hide behind the other, which then says so.
    const counted = card => card.closest("button")?.nextElementSibling?.matches("[data-pair]");
    const covered = cards.filter(each => !shows(each) && !counted(each));
    document.adoptedStyleSheets = [];
    return covered.map(each => `${each.dataset.face} in ${each.closest("[id]").id} is covered`);
}"""
_OVERLAPS = """() => {
    const parts = [...document.querySelectorAll(`.plate, #extras, #their-cards, .laid .card, #stock,
        #trump > *, .slot > .card, .pile > span, .note, .offer, #headline > span, #hand button`)]
        .filter(each => each.checkVisibility({opacityProperty: true, visibilityProperty: true}));
    const owner = part => part.closest("[id]");
    const meet = (one, other) => {
        const [a, b] = [one, other].map(each => each.getBoundingClientRect());
        // The box round a leaning card is a little larger than the card.
        return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 5
            && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 5;
    };
    return parts.flatMap((one, at) => parts.slice(at + 1)
        .filter(other => owner(one) !== owner(other) && meet(one, other))
        .map(other => `${owner(one).id} meets ${owner(other).id}`));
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


async def still(app):
    """Wait until nothing moves."""
    await app.page.evaluate(_STILL)


async def misfits(app):
    """What scrolls at the table, and the cards and offers that are smaller than a finger."""
    await app.offers_arrived()
    return await app.page.evaluate(_MISFITS, _FINGER)


async def covered(app):
    """The cards at the table whose index cannot be seen whole."""
    return await app.page.evaluate(_COVERED)


async def overlaps(app):
    """The parts of the table that lie on one another."""
    return await app.page.evaluate(_OVERLAPS)


async def spilt_text(app):
    """Words that overprint others, or run out of their box at the side."""
    await still(app)
    return await app.page.evaluate(_SPILT)


async def serious_findings(app):
    """Axe's, on the screen as it stands, in each of Telegram's themes."""
    if not await app.page.evaluate("'axe' in window"):
        await app.page.evaluate(node_file("axe-core/axe.min.js").read_text())
    findings = []
    for name, colours in THEMES.items():
        await app.hear("theme_changed", {"theme_params": colours})
        await app.shows(f'html[data-theme="{name}"]')
        await still(app)
        findings += [f"{name}: {finding}" for finding in await app.page.evaluate(_SERIOUS)]
    return findings
