"""Profile photos, and the files that they are kept in."""

from bot.playground.telegram import Telegram
from bot.playground.wire import Json, bad_request

_MOST_DOWNLOADED_BYTES = 20 * 2**20


def get_user_profile_photos(
    telegram: Telegram, *, user_id: int, offset: int = 0, limit: int = 100
) -> Json:
    """Nobody here has more than one."""
    phone = next((phone for phone in telegram.phones if phone.id == user_id), None)
    if user_id == telegram.user["id"]:
        sizes = [telegram.profile.photo] if telegram.profile.photo else []
    elif phone and phone.chat.known:
        sizes = phone.photo
    else:
        raise bad_request("user not found")
    photos = [[size.as_photo()[0] for size in sizes]] if sizes else []
    return {"total_count": len(photos), "photos": photos[offset:][:limit]}


def get_file(telegram: Telegram, *, file_id: str = "") -> Json:
    pictures = (size for phone in telegram.phones for size in phone.photo)
    uploaded = telegram.files.find("photo", file_id) or telegram.files.find("document", file_id)
    if (file := uploaded or next((each for each in pictures if each.id == file_id), None)) is None:
        raise bad_request("invalid file_id")
    if file.size > _MOST_DOWNLOADED_BYTES:
        raise bad_request("file is too big")
    return file.as_file() | {"file_path": telegram.files.link(file)}
