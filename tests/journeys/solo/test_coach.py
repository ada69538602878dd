"""Reviews, and trying a decision again."""

import asyncio
import re

import pytest

from bot.workers.processes import Processes
from engine.players.review import decisions
from engine.record import read_record
from tests.support import tables
from tests.support.seeding import second_deal

MOMENT = re.compile(r"(\d+) of (\d+) · Trick (\d+)")


@pytest.fixture
async def played(club, anna, bruno):
    """A deal of cards chosen at random, which leaves much to review."""
    await club.begin(anna, bruno)
    await club.fast_forward(anna)


@pytest.fixture
async def review(played, bruno):
    await bruno.tap("Review")
    return bruno.last


@pytest.fixture
def stages(monkeypatch):
    """Lets one stage of a review through for each `release`."""
    allowed, real = asyncio.Semaphore(0), Processes.run

    async def in_worker(self, work):
        await allowed.acquire()
        return await real(self, work)

    monkeypatch.setattr(Processes, "run", in_worker)
    return allowed


async def ask(person):
    await person.tap("Review")
    return person.last


def moment(page):
    return tuple(map(int, MOMENT.search(page.text).groups()))


async def test_one_message_shows_the_progress_through_a_restart_and_becomes_the_review(
    club, played, anna, bruno, stages
):
    assert club.count("reviews") == 0
    card = await ask(bruno)
    assert "⬜⬜⬜ Looking at tricks 1 to 6" in card.text
    stages.release()
    await club.settle()
    assert "🟩⬜⬜ Looking at tricks 7 to 12" in card.text
    await club.restart()
    stages.release()
    await club.settle()
    assert "🟩🟩⬜" in card.text
    stages.release()
    await club.settle()
    assert bruno.last is card
    assert moment(card)[0] == 1
    assert not card.alerted
    assert "Analisi della" not in anna.last.text

    await bruno.tap("Review")
    assert bruno.last is not card
    assert bruno.last.text == card.text


async def test_asking_twice_leaves_one_card(club, played, bruno, stages):
    first = await ask(bruno)
    await ask(bruno)
    assert first not in bruno.phone.messages
    for _ in range(3):
        stages.release()
    await club.settle()
    assert sum("Review of deal" in message.text for message in bruno.phone.messages) == 1


@pytest.mark.troubled
async def test_a_review_that_fails_leaves_no_progress_bar_behind(club, played, bruno, monkeypatch):
    monkeypatch.setattr(Processes, "run", lambda *_: 1 / 0)
    await bruno.tap("Review")
    assert "Sorry" in bruno.last.text
    assert not any("Looking at" in message.text for message in bruno.phone.messages)


async def test_buttons_step_round_the_mistakes_in_the_order_of_play(club, bruno, review):
    _, pages, _ = moment(review)
    seen, sent = [], len(bruno.received)
    for _ in range(pages):
        seen.append(moment(review))
        assert re.search(r"You chose .+\n✅ Better was .+: .+\nIt cost you \w+ \d+", review.text)
        assert ("exactly" in review.text) == (seen[-1][2] > 12)
        await bruno.tap("Next", review)
    assert [page for page, *_ in seen] == list(range(1, pages + 1))
    assert seen == sorted(seen, key=lambda each: each[2])
    assert pages > 3
    await bruno.tap("Back", review)
    assert moment(review) == seen[-1]
    assert len(bruno.received) == sent


async def test_each_page_has_its_picture_unless_pictures_are_off(club, played, bruno):
    await bruno.switch("icture")
    await bruno.tap("Review")
    page, first = bruno.last, bruno.last.photo
    await bruno.tap("Next", page)
    assert first
    assert page.photo not in (None, first)

    await bruno.switch("icture")
    await bruno.tap("Next", page)
    assert not bruno.last.photo
    assert "You held" in bruno.last.text
    assert moment(bruno.last)[0] == 3


async def test_nobody_else_can_open_a_page_or_try_it_again(club, carla, review):
    await carla.say("/start")
    for button in review.buttons:
        assert await carla.press(button.data, carla.last)
    assert "Review" not in carla.last.text
    assert club.count("matches") == 1


async def test_a_deal_in_play_or_a_made_up_decision_cannot_be_tried_again(club, anna, bruno):
    await club.begin(anna, bruno, length="1000")
    match_id = bruno.find("Score")[1].data.split(":")[1]
    await club.fast_forward(anna, until=second_deal)
    for deal, decision in ((1, 0), (2, 0), (-1, 0), (0, 99), (0, -1)):
        assert await bruno.press(f"again:{match_id}:{deal}:{decision}", bruno.table)
    assert club.count("matches") == 1


async def test_try_again_gives_the_same_choice_against_the_computer(club, bruno, review):
    real = read_record((await bruno.say("/export")).document.content).match
    await bruno.tap("Next", review)
    _, button = bruno.find("Try again", review)
    view, _ = decisions(real, 0, 1)[int(button.data.split(":")[-1])]
    await bruno.tap(button, review)
    assert bruno.to_move
    assert "counts for nothing" in bruno.table.text
    assert f"You {view.totals[1]}" in bruno.table.text
    assert club.count("moves") > len(real.deals[0].moves)
    held = re.search("You held (.+)", review.text)[1].split()
    assert {tables.CARD.search(b.text)[0] for b in tables.cards(bruno.table)} == set(held)
    await bruno.tap("Hint")
    assert "💡 " in bruno.table.text


async def test_a_practice_counts_for_nothing(club, anna, bruno, review):
    async def figures():
        pages = [(await bruno.say(command)).text for command in ("/stats", "/history")]
        return pages, (await bruno.say("/export")).document.content

    before, heard = await figures(), len(club.calls(to=anna))
    await bruno.tap("Try again", review)
    await club.fast_forward(bruno)
    result = bruno.last
    first, second = club.sql("SELECT points_1 - points_0 FROM matches ORDER BY started_at")
    gain = second[0] - first[0]
    assert f"{abs(gain)} points {'better' if gain > 0 else 'worse'} than" in result.text
    assert tables.labels(result) == ["🎯 Try again", "🔎 Review"]
    assert await figures() == before
    assert len(club.calls(to=anna)) == heard
    practice_id = result.buttons[0].data.split(":")[1]
    assert await bruno.press(f"rematch:{practice_id}", result)
    assert club.count("matches") == 2


async def test_a_practices_review_leaves_out_what_was_played_before_it(club, bruno, review):
    await bruno.tap("Back", review)
    *_, trick = moment(review)
    await bruno.tap("Try again", review)
    await club.fast_forward(bruno)
    await bruno.tap("Review")
    assert "no clear mistake" in bruno.last.text or moment(bruno.last)[2] >= trick > 6


async def test_a_second_tap_keeps_the_practice_and_another_decision_replaces_it(
    club, bruno, review
):
    await bruno.tap("Try again", review)
    await bruno.tap("Try again", review)
    assert club.count("matches") == 2
    await club.play(bruno, taps=1)
    await bruno.tap("Next", review)
    await bruno.tap("Try again", review)
    assert club.sql("SELECT count(*) FROM matches WHERE finished_at IS NULL") == [(1,)]
    assert bruno.last is bruno.table
    assert not any("Practice over" in message.text for message in bruno.phone.messages)

    question = await bruno.say("/resign")
    assert "counts for nothing" in question.text
    await bruno.tap(question.buttons[0], question)
    assert "Practice over." in bruno.last.text


async def test_a_practice_left_open_is_not_a_match_that_waits(club, anna, bruno, review):
    await bruno.tap("Try again", review)
    assert "resigned" not in (await bruno.say("/forget")).text
    assert await bruno.press("next", bruno.last)
    await bruno.tap("Beginner", await bruno.say("/computer"))
    assert any("Practice" in label for label in tables.labels(await bruno.say("/games")))


async def test_a_private_bots_guest_may_practise(club, anna, bruno, review):
    await club.restart(pinnacolo_allowed_users=str(anna.phone.id))
    assert await bruno.tap("Try again", review) == ""
    assert bruno.to_move


async def test_erasure_takes_reviews_and_practices_too(club, bruno, review):
    await bruno.tap("Try again", review)
    await bruno.forget()
    assert (club.count("matches"), club.count("reviews")) == (1, 0)
