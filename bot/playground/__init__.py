"""A strict local fake Telegram, for tests and for playing without a token."""

from bot.playground.api import Api
from bot.playground.files import File
from bot.playground.groups import Group
from bot.playground.inline import InlineAnswer, InlineResult
from bot.playground.keyboards import Button
from bot.playground.messages import Message
from bot.playground.phone import Phone
from bot.playground.queries import Query, Toast
from bot.playground.reply_keyboards import ReplyKeyboard
from bot.playground.restarts import Restarts
from bot.playground.server import serve
from bot.playground.telegram import Call, Telegram
from bot.playground.timeline import Timeline
from bot.playground.trouble import ONE_A_SECOND, TWENTY_A_MINUTE, Allowance, Fault

__all__ = [
    "ONE_A_SECOND",
    "TWENTY_A_MINUTE",
    "Allowance",
    "Api",
    "Button",
    "Call",
    "Fault",
    "File",
    "Group",
    "InlineAnswer",
    "InlineResult",
    "Message",
    "Phone",
    "Query",
    "ReplyKeyboard",
    "Restarts",
    "Telegram",
    "Timeline",
    "Toast",
    "serve",
]
