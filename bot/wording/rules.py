"""The rules in words: all of them, a match's terms, and the one that a move breaks."""

from dataclasses import asdict
from typing import NamedTuple

from bot.model.people import Preferences
from bot.model.terms import Terms
from bot.wording.cards import SUITS
from bot.wording.speech import as_preferred
from bot.wording.words import Phrase, Wording, phrase
from engine.errors import Reason
from engine.rules import Rules, write_rules
from engine.views.seat import View


class Section(NamedTuple):
    """`details` may be folded away."""

    title: Phrase
    body: Phrase
    details: Phrase | None


def sections(rules: Rules) -> list[Section]:
    return [
        Section(
            phrase(f"rules-{name}-title"),
            phrase(f"rules-{name}", **asdict(rules)),
            phrase("rules-melds-details", **asdict(rules)) if name == "melds" else None,
        )
        for name in ("basics", "early", "late", "melds", "points")
    ]


def terms_summary(words: Wording, terms: Terms) -> tuple[Phrase, list[str]]:
    """The length and the nearest preset, and then each rule that differs from that preset."""
    changed = write_rules(terms.rules)
    preset = changed.pop("preset")
    title = phrase("terms", target=terms.target, preset=preset, changed=bool(changed))
    return title, [house_rule(words, name, value) for name, value in changed.items()]


def house_rule(words: Wording, name: str, value: str | int) -> str:
    return "· " + words.plain(f"rule-{name}", value=value)


def broken_rule(words: Wording, view: View, reason: Reason, preferences: Preferences) -> str:
    led = SUITS[view.led.suit] if view.led else ""
    text = words.plain(f"illegal-{reason}", led=led, trump=SUITS[view.trump])
    return as_preferred(words, preferences, text)
