"""/settings, and what it leads to."""

from collections.abc import Mapping

from bot.chat.screens import actions
from bot.chat.screens.labels import on_button, packed
from bot.chat.screens.screen import Button, Screen, lines, ticked
from bot.chat.screens.terms import terms_text
from bot.chat.screens.words import Words, words_for
from bot.model.languages import DEFAULT_LANGUAGE, LANGUAGES
from bot.model.people import SWITCHES, Preferences
from bot.model.terms import Terms
from bot.wording import names

LANGUAGE_CHOICES = {"auto": None} | {
    language: language for language in sorted(LANGUAGES, key=lambda each: each == DEFAULT_LANGUAGE)
}
_ONLY_IN_THE_APP = ("gone_cards", "near_melds")
_BLOCKED_LISTED = 60


def settings(
    words: Words, preferences: Preferences, terms: Terms, blocked: int, *, has_app: bool
) -> Screen:
    """`photo` is here too, since even those who never open the app are seen in it."""
    languages = []
    for choice, language in LANGUAGE_CHOICES.items():
        label = words_for(language).plain("language") if language else words.plain("language-auto")
        chosen = language == preferences.language
        languages.append(Button(ticked(label, chosen), actions.SetLanguage(choice)))
    keyboard = [languages[:1], *packed(languages[1:])]
    for name in SWITCHES:
        if name in _ONLY_IN_THE_APP or (name == "photo" and not has_app):
            continue
        on = getattr(preferences, name)
        label = f"{'✅' if on else '⬜'} {words.plain(f'setting-{name}')}"
        keyboard.append([Button(label, actions.SetSwitch(name, int(not on)))])
    keyboard.append([words.button("away", actions.OpenAbsence())])
    keyboard.append([words.button("default-terms", actions.EditPart("", "", terms))])
    if blocked:
        keyboard.append([words.button("blocked", actions.OpenPage("blocked"), count=blocked)])
    return Screen(lines(words.html("settings"), terms_text(words, terms)), keyboard)


def blocked_list(words: Words, met: Mapping[int, str], blocked: Mapping[int, str]) -> Screen:
    called = names.apart(met, blocked.items())
    keyboard = [
        [on_button(words, "unblock", actions.Unblock(player_id), called[player_id])]
        for player_id in list(blocked)[:_BLOCKED_LISTED]
    ]
    keyboard.append([words.button("back", actions.OpenPage("settings"))])
    return Screen(words.html("blocked", count=len(blocked)), keyboard)


def forget_question(words: Words, account: str | None, open_matches: int) -> Screen:
    keyboard = [
        [words.button("forget-yes", actions.ForgetAccount(account or ""), "danger")],
        [words.button("forget-no", actions.OpenPage("kept"))],
    ]
    return Screen(words.html("forget-question", count=open_matches), keyboard)
