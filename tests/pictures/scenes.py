"""Scenes for the tests and the benchmark."""

from dataclasses import replace

from bot.pictures import scene_of
from bot.screens.words import words_for
from engine.cards import FACES, Rank
from engine.view import view_of
from tests.support.positions import after, start

COURTS = tuple(face for face in FACES if face.rank in (Rank.KING, Rank.QUEEN, Rank.JACK))


def scene(match, seat=0, language="it", four_colours=False):
    return scene_of(view_of(match, seat), words_for(language).plain, four_colours=four_colours)


def reply_awaited():
    """Seat 0 took the first trick, declared a marriage and led. Seat 1 is to reply."""
    match = start("KD QD KS QS KC", "JD", target=1500)
    return after(match, "play KD, play JD, meld KS QS, draw, play KC")


def crowded(count=12, **options):
    """The busiest table: courts everywhere, long scores and `count` face-up cards a side."""
    plain = scene(reply_awaited(), 1, **options)
    return replace(
        plain,
        me=replace(plain.me, face_up=COURTS[:count], placeholder="", score=8888),
        opponent=replace(plain.opponent, face_up=FACES[-count:], score=8888),
    )
