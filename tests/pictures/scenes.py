"""Scenes for the tests and the benchmark."""

from dataclasses import replace

from bot.chat.screens.words import words_for
from bot.pictures import scene_of
from bot.pictures.marks import HandCard
from engine.cards import FACES, Rank
from engine.views.seat import view_of
from tests.support.positions import after, start

COURTS = tuple(face for face in FACES if face.rank in (Rank.KING, Rank.QUEEN, Rank.JACK))


def scene(match, seat=0, language="it", four_colours=False, **options):
    say = words_for(language).plain
    return scene_of(view_of(match, seat), say, four_colours=four_colours, **options)


def reply_awaited():
    """Seat 0 took the first trick, declared a marriage and led. Seat 1 is to reply."""
    match = start("KD QD KS QS KC", "JD", target=1500)
    return after(match, "play KD, play JD, meld KS QS, draw, play KC")


def crowded(count=12, **options):
    """The busiest table: courts everywhere, long scores and `count` face-up cards opposite."""
    plain = scene(reply_awaited(), 1, opponent="Massimiliano", **options)
    return replace(
        plain,
        me=replace(plain.me, score=8888),
        opponent=replace(plain.opponent, score=8888),
        hand=tuple(HandCard(face, drawn=face == COURTS[0]) for face in COURTS),
        opponent_face_up=FACES[-count:],
        opponent_face_down=12 - count,
    )
