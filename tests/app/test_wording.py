"""What the app shares with the chat reaches it as plain text."""

import json
import re
from itertools import cycle

import pytest

from bot.model.languages import LANGUAGES
from bot.model.match_kinds import Kind
from bot.model.matches import SeatState
from bot.model.people import Preferences
from bot.usecases.refusals import Refusal
from bot.web.errors import refusal
from bot.web.views import matches, reference
from bot.wording.words import wording_for
from engine.rules import PRESETS
from engine.views.seat import view_of
from tests.support.positions import playout

# Only the chat gives these, but for a ban, which leaves nothing but erasure.
WITH_A_COMMAND = {
    Refusal.MATCH_STARTED,
    Refusal.SEASON_CLOSED,
    Refusal.NO_TOURNAMENT,
    Refusal.OLD_QUESTION,
    Refusal.BANNED,
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_table_or_rule_holds_a_tag_or_an_entity(language):
    words, answers = wording_for(language), []
    kinds, claims = cycle(Kind), cycle((None, "warned", "open"))
    for match in playout(1):
        view = view_of(match, match.turn or 0)
        state = SeatState(
            "id",
            "Ugo",
            Preferences(gone_cards=True, near_melds=True),
            kind=next(kinds),
            remark="thanks",
            call="nudge",
            claim=next(claims),
            claim_at=1.0,
            may_claim=True,
            hint=view.legal[0] if view.legal else None,
        )
        answers.append(matches.table(words, view, state, {"mine": {}, "theirs": {}}))
    answers += [reference.rules(words, rules) for rules in PRESETS.values()]
    assert re.findall(r"</?\w+|&\w+;", json.dumps(answers)) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_refusal_sends_the_player_to_a_command(language):
    words = wording_for(language)
    told = {code for code in Refusal if re.search(r"/[a-z]|[<{]", refusal(words, code))}
    assert told == WITH_A_COMMAND


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_come_in_five_titled_sections(language):
    sections = reference.rules(wording_for(language), PRESETS["classic"])["rules"]
    assert len(sections) == 5
    assert all(each["title"] and all(each["lines"]) and each["lines"] for each in sections)
