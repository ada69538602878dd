"""/settings, and what it leads to."""

from collections.abc import Mapping

from bot.preferences import SWITCHES, Preferences
from bot.screens import actions, names
from bot.screens.screen import Button, Screen, lines, ticked
from bot.screens.terms import terms_text
from bot.screens.words import Words

LANGUAGE_CHOICES = {"auto": None, "it": "it", "en": "en"}
_BLOCKED_LISTED = 60


def settings(words: Words, preferences: Preferences, terms: actions.Terms, blocked: int) -> Screen:
    languages = [
        Button(
            ticked(words.plain(f"language-{choice}"), language == preferences.language),
            actions.SetLanguage(choice),
        )
        for choice, language in LANGUAGE_CHOICES.items()
    ]
    keyboard = [languages]
    for name in SWITCHES:
        on = getattr(preferences, name)
        label = f"{'✅' if on else '⬜'} {words.plain(f'setting-{name}')}"
        keyboard.append([Button(label, actions.SetSwitch(name, int(not on)))])
    keyboard.append([words.button("default-terms", actions.EditTerms("", terms))])
    if blocked:
        keyboard.append([words.button("blocked", actions.OpenPage("blocked"), count=blocked)])
    return Screen(lines(words.html("settings"), terms_text(words, terms)), keyboard)


def blocked_list(words: Words, blocked: Mapping[int, str]) -> Screen:
    keyboard = [
        [words.button("unblock", actions.Unblock(player_id), name=names.short(name))]
        for player_id, name in list(blocked.items())[:_BLOCKED_LISTED]
    ]
    keyboard.append([words.button("back", actions.OpenPage("settings"))])
    return Screen(words.html("blocked", count=len(blocked)), keyboard)


def forget_question(words: Words, open_matches: int) -> Screen:
    keyboard = [
        [words.button("forget-yes", actions.Forget(), "danger")],
        [words.button("forget-no", actions.OpenPage("kept"))],
    ]
    return Screen(words.html("forget-question", count=open_matches), keyboard)
