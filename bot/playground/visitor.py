"""One browser's WebSocket: snapshots go out, and what the visitor does comes in."""

import asyncio
from contextlib import suppress
from dataclasses import asdict
from typing import Annotated, Literal

from aiohttp import WSMsgType, web
from pydantic import BaseModel, Field, TypeAdapter

from bot.playground.phone import Phone
from bot.playground.queries import ANSWER_DEADLINE, Query
from bot.playground.snapshot import snapshot
from bot.playground.telegram import Telegram
from bot.playground.wire import Json

_FRAME_SECONDS = 0.02


class _Send(BaseModel):
    action: Literal["send"]
    phone: int
    text: str


class _Press(BaseModel):
    action: Literal["press"]
    phone: int
    message: int
    data: str
    # The page's own number for this press, returned with the answer.
    ref: int


class _SetLanguage(BaseModel):
    action: Literal["language"]
    phone: int
    language: str = Field(pattern=r"^[a-z]{2}$")


_Action = _Send | _Press | _SetLanguage
_ACTIONS: TypeAdapter[_Action] = TypeAdapter(Annotated[_Action, Field(discriminator="action")])


class Visitor:
    def __init__(self, telegram: Telegram, socket: web.WebSocketResponse) -> None:
        self._telegram = telegram
        self._socket = socket

    async def attend(self) -> None:
        """Serve the socket until it closes."""
        tasks = {asyncio.create_task(self._stream())}
        try:
            async for frame in self._socket:
                if frame.type is not WSMsgType.TEXT:
                    continue
                try:
                    task = self._act(_ACTIONS.validate_json(frame.data))
                except ValueError as error:
                    await self._tell({"type": "error", "reason": str(error)})
                    continue
                if task:
                    tasks.add(task)
                    task.add_done_callback(tasks.discard)
        finally:
            for task in tasks:
                task.cancel()

    def _act(self, action: _Action) -> asyncio.Task[None] | None:
        phone = self._phone(action.phone)
        match action:
            case _Send():
                phone.send(action.text)
            case _SetLanguage():
                phone.language = action.language
                self._telegram.changes.notify()
            case _Press():
                # The bot may have deleted the message while the press was on its way.
                message = phone.chat.messages.get(action.message)
                query = phone.press(message, action.data) if message else None
                return asyncio.create_task(self._relay(action.ref, query))
        return None

    def _phone(self, phone_id: int) -> Phone:
        for phone in self._telegram.phones:
            if phone.id == phone_id:
                return phone
        raise ValueError("No such phone")

    async def _relay(self, ref: int, query: Query | None) -> None:
        toast = None
        if query:
            with suppress(TimeoutError):
                toast = asdict(await asyncio.wait_for(query.answered(), ANSWER_DEADLINE))
        await self._tell({"type": "answer", "ref": ref, "toast": toast})

    async def _stream(self) -> None:
        changes, shown = self._telegram.changes, None
        while True:
            seen = changes.count
            if (state := snapshot(self._telegram)) != shown:
                shown = state
                await self._tell({"type": "state", **state})
            await changes.after(seen)
            await asyncio.sleep(_FRAME_SECONDS)  # A burst of changes is drawn once.

    async def _tell(self, event: Json) -> None:
        with suppress(ConnectionError):
            await self._socket.send_json(event)
