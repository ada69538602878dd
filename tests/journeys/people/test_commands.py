"""Commands, languages and idle chatter."""

import pytest

from tests.support import tables

# Released names, in the order of the menu.
COMMANDS = {
    "challenge": "sfida",
    "computer": "computer",
    "daily": "oggi",
    "games": "partite",
    "tutorial": "impara",
    "rules": "regole",
    "stats": "statistiche",
    "history": "storico",
    "standings": "classifica",
    "tournament": "torneo",
    "settings": "impostazioni",
    "export": "esporta",
    "resign": "abbandona",
    "help": "aiuto",
    "privacy": "privacy",
    "forget": "dimenticami",
    "start": "start",
}


async def test_each_language_has_its_own_command_menu(club):
    def menu(language):
        return [entry["command"] for entry in club.person("X", language).phone.commands]

    assert menu("it") == list(COMMANDS.values())
    assert menu("en") == menu("de") == list(COMMANDS)


async def test_every_command_answers_to_both_names_in_any_case(bruno):
    pointer = (await bruno.chatter("hello")).text
    for english, italian in COMMANDS.items():
        spellings = english, italian.upper(), f"{english}@pinnacolo_bot"
        answers = {tables.LINK.sub("", (await bruno.say(f"/{s}")).text) for s in spellings}
        assert len(answers) == 1
        assert pointer not in answers
    assert not bruno.alerts


@pytest.mark.parametrize(
    ("language", "greeting"), [("it", "Ciao"), ("it-CH", "Ciao"), ("fr", "Hello"), (None, "Hello")]
)
async def test_the_welcome_follows_telegrams_language(club, language, greeting):
    welcome = await club.person("Ugo", language).say("/start")
    assert f"{greeting} Ugo" in welcome.text
    assert "Pinnacola" not in welcome.text


async def test_a_burst_of_chatter_gets_one_pointer_and_an_edited_command_nothing(club, bruno):
    command = bruno.phone.send("/help")
    await club.settle()
    for chatter in (bruno.phone.send_sticker, bruno.phone.send_voice):
        chatter()
        await club.wait(0.5)
    await club.wait(1)
    assert "/challenge" in bruno.last.text
    bruno.phone.edit(command, "/challenge")
    await club.settle()
    assert len(bruno.received) == 2


@pytest.mark.parametrize("name", ["Ugo_<b>&", "🎉🃏🎉", "{ $name }", "שרה"])
async def test_a_name_is_shown_as_typed_on_every_screen(club, bruno, name):
    other = club.person(name)
    await club.begin(other, bruno)
    assert name in bruno.table.text
    assert name in await bruno.tap("Score")
    await bruno.challenge()
    assert name in (await bruno.say("/games")).buttons[0].text
    assert name in (await bruno.say("/resign")).text
    await bruno.tap("Yes, resign")
    assert name in bruno.find("Rematch")[0].text
    assert ("\u2068" in bruno.find("Rematch")[0].text) == (name == "שרה")


async def test_a_name_cannot_pass_for_the_call_to_move(club):
    first, second = club.person("Your turn"), club.person("Tocca a te")
    await club.begin(first, second)
    assert first.to_move != second.to_move
