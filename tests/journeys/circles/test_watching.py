"""Following a group's match from the group."""

import pytest

from tests.support import tables


def score_of(club):
    [(first, second)] = club.sql("SELECT points_0, points_1 FROM matches")
    return f"Anna\xa0{first} · Bruno\xa0{second}"


async def test_the_card_follows_the_score_with_no_new_message(club, circle):
    anna, bruno, *_ = circle.people
    card = await circle.begin(anna, bruno)
    for _ in range(2):
        await club.play(anna, bruno, taps=8)
        assert score_of(club) in card.text
    assert "Anna\xa00 · Bruno\xa00" not in card.text
    assert (circle.posted, card.buttons) == ([card], [])


async def test_so_does_a_tournaments(club, circle):
    card = await circle.hold()
    await club.play(*circle.pairs()[0], taps=8)
    [(best,)] = club.sql("SELECT max(points_0 + points_1) FROM matches")
    [(first, second)] = club.sql(
        f"SELECT points_0, points_1 FROM matches WHERE points_0 + points_1 = {best}"
    )
    assert f"\xa0{first} · " in card.text
    assert f"\xa0{second}\n" in card.text


async def test_scores_take_at_most_half_of_the_groups_allowance(club, circle):
    anna, bruno, *_ = circle.people
    card = await circle.begin(anna, bruno)
    await club.restart(pinnacolo_chat_rate=1)
    began, seen = club.clock(), len(club.telegram.calls)
    for _ in range(30):
        club.clock.skipped += 1
        await club.play(anna, bruno, taps=1)
    await club.skip(6)
    assert score_of(club) in card.text
    edits = [c for c in club.calls(since=seen) if c.params.get("chat_id") == circle.group.id]
    assert 1 <= len(edits) <= 1 + (club.clock() - began) / 6


@pytest.mark.troubled
async def test_scores_do_not_pile_up_for_a_group_that_has_removed_the_bot(club, circle):
    anna, bruno, *_ = circle.people
    await circle.begin(anna, bruno)
    circle.group.kick_bot()
    for _ in range(3):
        await club.play(anna, bruno, taps=6)
        assert not club.sql("SELECT 1 FROM matches WHERE score_due > 0")
    assert club.count("deliveries") == 1


async def test_with_the_app_on_a_member_is_led_to_it_and_an_outsider_is_not(club, circle):
    anna, bruno, *_ = circle.people
    zoe, outsider = club.person("Zoe"), club.person("Ugo")
    circle.group.join(zoe.phone)
    await club.open_app()
    card = await circle.begin(anna, bruno)
    [(match_id,)], [watch] = club.sql("SELECT id FROM matches"), card.buttons
    await zoe.tap(watch, card)
    assert zoe.last.buttons[0].web_app == f"{club.app_url}?watch={match_id}"
    assert "belongs to a group" in await outsider.press(watch.data, await outsider.say("/start"))
    await club.fast_forward(anna)
    await zoe.tap("Replay", circle.posted[-1])
    assert tables.labels(zoe.last) == ["👀 Replay"]
    assert "Zoe" not in (await circle.ask("daily")).text + (await circle.ask("standings")).text


async def test_a_tournament_offers_each_of_its_matches(club, circle):
    await club.open_app()
    card = await circle.hold()
    bruno = circle.people[1]
    await bruno.tap("Watch", card)
    offered = {button.web_app for button in bruno.last.buttons} - {None}
    assert offered == {
        f"{club.app_url}?watch={id_}" for (id_,) in club.sql("SELECT id FROM matches")
    }
