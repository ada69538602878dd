"""The longest things that we can say, against Telegram's limits."""

from dataclasses import replace
from itertools import product

import pytest

from bot.chat.screens.matches import popups
from bot.chat.screens.matches.table import table
from bot.chat.screens.matches.table_state import MORE, TableState
from bot.chat.screens.words import words_for
from bot.model.languages import LANGUAGES
from bot.model.matches import REMARKS
from bot.model.people import Preferences
from bot.wording import names
from bot.wording.rules import broken_rule
from engine.cards import FACES, PACK, Rank
from engine.errors import Reason
from engine.events import DisShown, DisSwapped, LastCardShown, Melded, TrickWon, UpcardTaken
from engine.melds import Held, Meld
from engine.views.seat import FaceUp, view_of
from tests.support.positions import CLASSIC, start

# Telegram allows 64 characters, and each of these counts twice.
LONGEST_NAME = "ש" + "🃏" * 63
TEN = next(face for face in FACES if face.rank is Rank.TEN)
DECLARED = frozenset({Meld.RUN})

# More than any real position holds at once.
CROWDED = replace(
    view_of(start(rules=CLASSIC, target=1500), 0),
    deal_number=98,
    late=True,
    led=TEN,
    hand=tuple(Held(card, DECLARED) for card in PACK[:12]),
    opponent_face_up=(FaceUp(TEN, DECLARED),) * 12,
    totals=(1999, 1999),
    meld_points=(1999, 1999),
    trick_points=(999, 999),
    events=(
        TrickWon(1, 12, 1, TEN, TEN, 30),
        LastCardShown(1, TEN),
        DisSwapped(1, TEN),
        DisShown(1),
        Melded(1, Meld.COMMON_MARRIAGE, (TEN,) * 5),
        UpcardTaken(0, TEN),
    ),
)


def length(text):
    return len(text.encode("utf-16-le")) // 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_caption_fits(language):
    recounted = replace(CROWDED, events=(TrickWon(1, 23, 1, TEN, TEN, 30),) * 11)
    for view, turn, spoken, remark in product((CROWDED, recounted), (0, 1), (False, True), REMARKS):
        state = TableState(
            "abcdefghijkl",
            LONGEST_NAME,
            Preferences(spoken=spoken, auto_play=True),
            panel=MORE,
            remark=remark,
            call="nudge" if turn == 0 else None,
            may_claim=turn == 1,
        )
        screen = table(words_for(language), replace(view, turn=turn), state)
        visible = "\n".join(line.striptags() for line in screen.html.splitlines())
        assert length(visible) <= (1024 if screen.picture else 4096)
        # Spelt out, so many cards may need the room of a text table.
        assert screen.picture or spoken


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_toasts_fit(language):
    words = words_for(language)
    between_moves = {
        Reason.MATCH_OVER,
        Reason.DEAL_OVER,
        Reason.DEAL_UNFINISHED,
        Reason.REPEATED_DEALER,
    }
    toasts = [
        popups.score(words, CROWDED, LONGEST_NAME).text,
        *(popups.melds(words, CROWDED, spoken=spoken).text for spoken in (False, True)),
        words.plain("apology"),
        *(
            broken_rule(words, CROWDED, reason, Preferences(spoken=spoken))
            for reason, spoken in product(set(Reason) - between_moves, (False, True))
        ),
        words.plain("toast-nudged", name=names.short(LONGEST_NAME)),
        *(words.plain("toast-remarked", remark=words.plain(f"remark-{r}")) for r in REMARKS),
    ]
    assert max(map(length, toasts)) <= 200
