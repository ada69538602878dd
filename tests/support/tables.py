"""Reading a chat as a player does: by its words and labels alone."""

import re

CARD = re.compile(r"(10|[AKQJ9])[♠♥♦♣]")
POINTS = re.compile(r"\+\d+")
YOUR_TURN = re.compile("Tocca a te|Your turn")
LINK = re.compile(r"https://t\.me/\w+\?start=([\w-]+)")
_TABLE = re.compile(r"\n(Atout|Trump) [♠♥♦♣]")


def is_table(message):
    return message.from_bot and bool(message.buttons) and bool(_TABLE.search(message.text))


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
    return [button for button in cards(message) if "⊘" not in button.text]


def choose(message, chance):
    """The best declaration on offer, or else any card that may be played."""
    offered = declarations(message)
    if pointed := [button for button in message.buttons if "👉" in button.text]:
        return pointed[0]
    return offered[0] if offered else chance.choice(playable(message))
