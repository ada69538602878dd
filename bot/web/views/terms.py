"""A match's length and house rules: in words, and as options that change them."""

from dataclasses import replace
from typing import Any

from bot.model.terms import TARGETS, Terms
from bot.web.answers import screens
from bot.wording.rules import terms_summary
from bot.wording.words import Wording
from engine.rules import CHOICES, PRESETS, Rules, write_rules


def lines(words: Wording, terms: Terms) -> list[str]:
    title, changed = terms_summary(words, terms)
    return [words.text(title), *changed]


def editable(words: Wording, terms: Terms) -> screens.Terms:
    """Each option holds the body of the request that chooses it."""

    def option(label: str, rules: Rules) -> screens.Option:
        patch: dict[str, Any] = {"rules": write_rules(rules)}
        return {"label": label, "chosen": rules == terms.rules, "patch": patch}

    def of_rule(name: str, value: Any) -> screens.Option:
        return option(
            words.plain(f"rule-{name}", value=value), replace(terms.rules, **{name: value})
        )

    lengths: list[screens.Option] = [
        {
            "label": words.plain("button-length", target=target),
            "chosen": target == terms.target,
            "patch": {"target": target},
        }
        for target in TARGETS
    ]
    presets = [option(words.plain(f"preset-{name}"), rules) for name, rules in PRESETS.items()]
    options = {"length": lengths, "preset": presets}
    options |= {name: [of_rule(name, each) for each in values] for name, values in CHOICES.items()}
    return {
        "target": terms.target,
        "rules": write_rules(terms.rules),
        "terms": lines(words, terms),
        "choices": [{"name": name, "options": each} for name, each in options.items()],
    }
