"""Fetching a person's profile photo from Telegram."""

import asyncio
import logging
from pathlib import Path

from telegram.error import TelegramError

from bot.chat.api.errors import Remedy, delay_after, remedy_for
from bot.chat.api.transport import Client
from bot.workers.photos import PhotoUnavailableError

MOST_BYTES = 128 * 1024
MOST_PIXELS = 640
"""On either side."""
_ENOUGH_PIXELS = 160
_PATIENCE_SECONDS = 15
_JPEG = b"\xff\xd8\xff"

log = logging.getLogger(__name__)


async def fetch_photo(bot: Client, person_id: int) -> bytes | None:
    """A small JPEG, or None if they show the bot none. Raises PhotoUnavailableError."""
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            content = await _fetch(bot, person_id)
    except TelegramError as error:
        remedy = remedy_for(error)
        if remedy is Remedy.GIVE_UP:
            return None
        wait = delay_after(error, 0) if remedy is Remedy.WAIT else 0
        raise _unavailable(error, wait) from None
    except OSError as error:
        raise _unavailable(error, 0) from None
    return content if len(content) <= MOST_BYTES and content.startswith(_JPEG) else None


def _unavailable(error: Exception, wait: float) -> PhotoUnavailableError:
    # Only its type, since a file's address holds the token, and so does a local server's path.
    log.info(
        "A photo could not be fetched (%s), so the app shows an initial.", type(error).__name__
    )
    return PhotoUnavailableError(wait)


async def _fetch(bot: Client, person_id: int) -> bytes:
    found = await bot.get_user_profile_photos(person_id, limit=1)
    sizes = sorted(
        (
            size
            for photo in found.photos
            for size in photo
            if max(size.width, size.height) <= MOST_PIXELS and (size.file_size or 0) <= MOST_BYTES
        ),
        key=lambda size: size.width,
    )
    if not sizes:
        return b""
    size = next((each for each in sizes if each.width >= _ENOUGH_PIXELS), sizes[-1])
    if not (path := (await bot.plain_call("getFile", file_id=size.file_id)).get("file_path")):
        return b""
    # A Bot API server that runs with --local names a file on its own disk, and serves none.
    if Path(path).is_absolute():
        return await asyncio.to_thread(_read, Path(path))
    return await bot.download(path, MOST_BYTES + 1)


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)
