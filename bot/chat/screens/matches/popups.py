"""Answers to a tap that leave the table where it is. Telegram allows 200 characters."""

from bot.chat.screens.screen import Toast
from bot.chat.screens.words import Words
from bot.model.matches import RoundClock
from bot.wording import names
from bot.wording.cards import SUITS, capitalised, meld_name
from bot.wording.words import wording_for
from engine.melds import Meld
from engine.views.seat import View


def score(words: Words, view: View, opponent: str) -> Toast:
    text = words.plain(
        "popup-score",
        name=names.short(opponent),
        my_melds=view.meld_points[view.seat],
        my_tricks=view.trick_points[view.seat],
        their_melds=view.meld_points[view.opponent],
        their_tricks=view.trick_points[view.opponent],
        mine=view.totals[view.seat],
        theirs=view.totals[view.opponent],
        target=view.target,
    )
    return Toast(text, popup=True)


def time_left(words: Words, clock: RoundClock) -> Toast:
    """With no hour, which a pop-up could not show in the reader's zone."""
    left = wording_for(words.language).time_until(clock.ends_at, clock.now)
    return Toast(words.plain("popup-clock", left=left, overtime=clock.overtime), popup=True)


def melds(words: Words, view: View, *, spoken: bool) -> Toast:
    """Its cards would not fit in words, so a `spoken` one leaves them to the rules."""
    trump = SUITS[view.trump]
    cards = {
        Meld.RUN: f" A 10 K Q J{trump}",
        Meld.ROYAL_MARRIAGE: f" K Q{trump}",
        Meld.PINNACOLO: " Q♠ J♦",
        Meld.COMMON_MARRIAGE: " K Q",
        Meld.DIS: f" 9{trump}",
    }
    cards = {} if spoken else cards
    rows = (
        f"{meld.points} {capitalised(meld_name(words, meld))}{cards.get(meld, '')}"
        for meld in Meld
        if meld is not Meld.DOUBLE_PINOCHLE or view.rules.double_pinochle
    )
    return Toast("\n".join(rows), popup=True)
