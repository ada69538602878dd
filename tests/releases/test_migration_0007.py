"""A match that a release left silent is not lost until its player has been warned."""

from tests.releases.released import FOLDER, install

DAY = 86400


async def test_a_claim_that_was_open_waits_for_its_warning(club):
    kept, people = await install(club, FOLDER / "schema-0004", later=30 * DAY)
    silent, waiting = people["Anna"], people["Bruno"]
    assert kept["mover"] == "Anna"
    claim = "claim:" + kept["move"].split(":")[1]
    for person in people.values():
        person.phone.chat.forbidden, person.phone.chat.known = None, True
    await club.start()
    assert "ti aspetta ancora" in silent.table.text
    assert any("ti aspetta ancora" in str(call.params) for call in silent.alerts)

    await club.skip(2.9 * DAY)
    assert "only after 14 days" in await waiting.press(claim, await waiting.say("/games"))
    await club.skip(0.2 * DAY)
    await waiting.press(claim, waiting.table)
    await waiting.tap("Yes, claim")
    assert "a tavolino" in silent.last.text
