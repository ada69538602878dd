import pytest
from telegram import InputMediaPhoto
from telegram.error import BadRequest

from tests.playground.pictures import png

pytestmark = pytest.mark.usefixtures("within_spec")


async def test_a_table_changes_picture_and_reuses_file_ids(bot, anna):
    table = await bot.send_message(anna.id, "text")
    first = (await table.edit_media(InputMediaPhoto(png(40, 30)))).photo[-1].file_id
    second = (await table.edit_media(InputMediaPhoto(png(50, 30)))).photo[-1].file_id
    assert (await table.edit_caption("Your turn")).photo[-1].file_id == second != first
    await table.edit_media(InputMediaPhoto(first))
    with pytest.raises(BadRequest, match="not modified"):
        await table.edit_media(InputMediaPhoto(first))
    await bot.send_photo(anna.id, second)
    assert [message.photo.content for message in anna.messages[1:]] == [png(40, 30), png(50, 30)]


async def test_old_pictures_that_nothing_shows_are_dropped(bot, anna, monkeypatch):
    monkeypatch.setattr("bot.playground.files.RECENT_FILES", 2)
    await bot.send_photo(anna.id, png())
    table = await bot.send_photo(anna.id, png())
    replaced = anna.messages[-1].photo
    for _ in range(4):
        await table.edit_media(InputMediaPhoto(png()))
    assert (replaced.content, replaced.size) == (b"", len(png()))
    assert [message.photo.content for message in anna.messages[1:]] == [png(), png()]
    with pytest.raises(BadRequest, match=r"(?i)wrong file identifier"):
        await bot.send_photo(anna.id, replaced.id)
