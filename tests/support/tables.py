"""Reading a chat as a player does: by its words and buttons alone."""

import re

CARD = re.compile(r"(10|[AKQJ9])[♠♥♦♣]")
POINTS = re.compile(r"\+\d+")
YOUR_TURN = re.compile("Tocca a te|Your turn")
LINK = re.compile(r"https://t\.me/\w+\?start=([\w-]+)")
_ON_EVERY_TABLE = ("more:", "cards:", "m:")


def is_table(message):
    return any((button.data or "").startswith(_ON_EVERY_TABLE) for button in message.buttons)


def is_result(message):
    return any(button.text in ("Rivincita", "Rematch") for button in message.buttons)


def my_turn(message):
    return bool(YOUR_TURN.search(message.text.splitlines()[0]))


def code_in(message):
    """From a start link, in its text or on a button."""
    return LINK.search(message.text + str(message.buttons))[1]


def labels(message):
    return [button.text for button in message.buttons]


def declarations(message):
    return [button for button in message.buttons if POINTS.search(button.text)]


def cards(message):
    return [b for b in message.buttons if CARD.search(b.text) and not POINTS.search(b.text)]


def playable(message):
    """Where some cards may not be played, the others are coloured, or they carry a mark."""
    unmarked = [button for button in cards(message) if "⊘" not in button.text]
    return [button for button in unmarked if button.style] or unmarked


def locked(message):
    """Not all that `playable` leaves out: a hint colours one card, and locks none."""
    coloured = any(button.style == "primary" for button in cards(message))
    return [b for b in cards(message) if "⊘" in b.text or (coloured and not b.style)]


def choose(message, chance):
    """The best declaration on offer, or else any card that may be played."""
    offered = declarations(message)
    if pointed := [button for button in message.buttons if "👉" in button.text]:
        return pointed[0]
    return offered[0] if offered else chance.choice(playable(message))
