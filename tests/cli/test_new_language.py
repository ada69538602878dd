"""A new language is one folder of catalogues."""

import shutil

import pytest

from tests.support.club import remote_club
from tests.support.command import read_until, running
from tests.support.project import copy_of_project


@pytest.mark.process
async def test_a_new_folder_gives_a_menu_commands_and_a_setting(tmp_path):
    copy_of_project(tmp_path)
    french = shutil.copytree(tmp_path / "bot/locales/en", tmp_path / "bot/locales/fr")
    words = {"= settings - ": "= reglages - ", "= English": "= Français", "Hello": "Bonjour"}
    for catalogue in french.iterdir():
        text = catalogue.read_text("utf-8")
        for english, translated in words.items():
            text = text.replace(english, translated)
        catalogue.write_text(text, "utf-8")

    async with (
        remote_club(tmp_path / "p.db") as club,
        running(tmp_path, "run", PYTHONPATH=tmp_path, **club.environment) as process,
    ):
        marie, bruno = club.person("Marie", "fr"), club.person("Bruno", "en")
        await read_until(process, "ready")
        assert "Bonjour Marie" in (await marie.say("/start")).text
        await club.until(lambda: "reglages" in str(marie.phone.commands))
        await bruno.tap("Français", await bruno.say("/reglages"))
        assert "Bonjour Bruno" in (await bruno.say("/start")).text
