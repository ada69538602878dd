"""A match's length and house rules: in words, and as buttons that change them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from bot.chat.screens.actions import Action, EditPart, EditTournament
from bot.chat.screens.labels import packed
from bot.chat.screens.screen import Button, Screen, lines, ticked
from bot.chat.screens.words import Words
from bot.model.terms import TARGETS, Terms
from bot.wording.rules import house_rule, terms_summary
from engine.rules import CHOICES, PRESETS, Rules


def terms_text(words: Words, terms: Terms) -> Markup:
    title, changed = terms_summary(words, terms)
    return lines(words.html(title), *changed)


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
        in_full.append(house_rule(words, name, value))
    keyboard = [
        *length_rows(words, terms, lambda chosen: edit(code, "length", chosen)),
        *packed(presets),
        *options,
        [words.button("done", done, "primary")],
    ]
    return Screen(lines(words.html("terms-editor"), *in_full), keyboard)
