"""The Bot API's methods. Each is a function named after it, whose signature is its schema."""

import inspect
from collections.abc import Callable
from typing import Any

from pydantic import ConfigDict, ValidationError, validate_call
from pydantic.alias_generators import to_camel

from bot.playground.methods import (
    answering,
    editing,
    inline,
    members,
    mini_app,
    photos,
    profile,
    receiving,
    sending,
)
from bot.playground.telegram import Telegram
from bot.playground.wire import Json, bad_request


class Method:
    def __init__(self, function: Callable[..., Any]) -> None:
        self.name = to_camel(function.__name__)
        self._function = validate_call(config=ConfigDict(arbitrary_types_allowed=True))(function)
        signature = inspect.getfullargspec(function)
        self._known = None if signature.varkw else set(signature.kwonlyargs)

    async def __call__(self, telegram: Telegram, params: Json) -> Any:
        # Telegram ignores the parameters that it does not know.
        arguments = {k: v for k, v in params.items() if self._known is None or k in self._known}
        try:
            result = self._function(telegram, **arguments)
            return await result if inspect.isawaitable(result) else result
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"]))
            raise bad_request(f'can\'t parse "{where}": {first["msg"]}') from None


_FUNCTIONS: list[Callable[..., Any]] = [
    answering.answer_callback_query,
    editing.delete_message,
    editing.edit_message_caption,
    editing.edit_message_media,
    editing.edit_message_reply_markup,
    editing.edit_message_text,
    inline.answer_inline_query,
    members.get_chat_administrators,
    members.get_chat_member,
    mini_app.get_chat_menu_button,
    mini_app.save_prepared_inline_message,
    mini_app.save_prepared_keyboard_button,
    mini_app.set_chat_menu_button,
    photos.get_file,
    photos.get_user_profile_photos,
    receiving.delete_webhook,
    receiving.get_updates,
    receiving.get_webhook_info,
    receiving.set_webhook,
    profile.delete_my_commands,
    profile.get_chat,
    profile.get_me,
    profile.get_my_commands,
    profile.get_my_description,
    profile.get_my_short_description,
    profile.set_my_commands,
    profile.set_my_description,
    profile.set_my_profile_photo,
    profile.set_my_settings,
    profile.set_my_short_description,
    sending.send_document,
    sending.send_message,
    sending.send_photo,
    sending.send_sticker,
    sending.send_voice,
]
_METHODS = {method.name.lower(): method for method in map(Method, _FUNCTIONS)}


def find_method(name: str) -> Method | None:
    return _METHODS.get(name.lower())
