"""Telling the bot's messages apart, by what their buttons ask for."""

from functools import lru_cache

from bot.screens.actions import Export, Review, TurnAction
from bot.screens.callback_data import decode
from bot.screens.words import words_for

action_of = lru_cache(maxsize=50_000)(lambda data: decode(data or ""))


def first_of(kind, data):
    """The first action of a kind among buttons' data, or None."""
    return next((action for action in map(action_of, data) if isinstance(action, kind)), None)


def _on(message, kind):
    return first_of(kind, (button.data for button in message.buttons))


def position_of(message):
    """A table's match and version, or None for any other message."""
    tap = _on(message, TurnAction)
    return tap and (tap.match_id, tap.version)


def is_result_of(match_id, message):
    return _on(message, Export) == Export(match_id)


def is_sheet_of(match_id, deal, message):
    return _on(message, Review) == Review(match_id, deal) and not _on(message, Export)


def has_goodbye(phone):
    goodbye = words_for(phone.language).plain("forget-done")
    return any(message.text == goodbye for message in phone.messages)
