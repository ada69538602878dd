"""A match's length and house rules: in words, and as buttons that change them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from bot.chat.screens.actions import Action, EditPart, EditTournament
from bot.chat.screens.labels import packed
from bot.chat.screens.screen import Button, Screen, lines, ticked
from bot.model.terms import TARGETS, Terms
from bot.wording.words import Words
from engine.rules import CHOICES, PRESETS, Rules, write_rules


def terms_text(words: Words, terms: Terms) -> Markup:
    """The length and the nearest preset, then each rule that differs from that preset."""
    changed = write_rules(terms.rules)
    preset = changed.pop("preset")
    title = words.html("terms", target=terms.target, preset=preset, changed=bool(changed))
    return lines(title, *("· " + _rule(words, name, value) for name, value in changed.items()))


def length_rows(words: Words, terms: Terms, tap: Callable[[Terms], Action]) -> list[list[Button]]:
    buttons = [
        Button(
            ticked(words.plain("button-length", target=target), target == terms.target),
            tap(terms._replace(target=target)),
        )
        for target in TARGETS
    ]
    return [buttons[:1], *packed(buttons[1:], 3)]


def terms_editor(
    words: Words,
    code: str,
    terms: Terms,
    done: Action,
    edit: type[EditPart | EditTournament] = EditPart,
) -> Screen:
    """For what has this `code` or, with none, for the player's next challenges."""

    def with_rules(rules: Rules, part: str = "rules") -> Action:
        return edit(code, part, terms._replace(rules=rules))

    presets = [
        Button(ticked(words.plain(f"preset-{name}"), rules == terms.rules), with_rules(rules))
        for name, rules in PRESETS.items()
    ]
    options, in_full = [], []
    for name, choices in CHOICES.items():
        value = getattr(terms.rules, name)
        following: dict[str, Any] = {name: choices[(choices.index(value) + 1) % len(choices)]}
        changed = replace(terms.rules, **following)
        options.append([words.button(f"rule-{name}", with_rules(changed, name), value=value)])
        in_full.append("· " + _rule(words, name, value))
    keyboard = [
        *length_rows(words, terms, lambda chosen: edit(code, "length", chosen)),
        *packed(presets),
        *options,
        [words.button("done", done, "primary")],
    ]
    return Screen(lines(words.html("terms-editor"), *in_full), keyboard)


def _rule(words: Words, name: str, value: str | int) -> str:
    return words.plain(f"rule-{name}", value=value)
