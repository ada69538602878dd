"""The computer's moves, hints and reviews, worked out in other processes.

What is to be thought about is a row, so a restart takes it up again.
"""

import asyncio
import logging
import os
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from anyio import BrokenWorkerProcess, CapacityLimiter, to_process

from bot.model.changes import Change, ThoughtWanted
from bot.storage import reviews as saved_reviews
from bot.storage import seats
from bot.storage.database import Database, Transaction
from bot.storage.reviews import Review
from bot.storage.seats import SeatRow
from bot.usecases import computer, reviews
from bot.usecases.guard import Context
from bot.workers.retrying import transact, until_set
from engine.moves import Move
from engine.players.levels import choose
from engine.players.review import judge

_MOST_WORKERS = 4
_TRIES = 3

_T = TypeVar("_T")
log = logging.getLogger(__name__)


class Thinker:
    def __init__(self, database: Database, context: Context) -> None:
        self._database = database
        self._context = context
        self._wanted = asyncio.Event()
        # At least two, so that one long thought does not hold up every other.
        self._workers = CapacityLimiter(max(2, min(_MOST_WORKERS, (os.cpu_count() or 1) - 1)))
        self._busy: set[str] = set()

    def follow(self, change: Change) -> None:
        if isinstance(change, ThoughtWanted):
            self._wanted.set()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as thoughts:
            while True:
                rows, review = await transact(
                    "look for turns to take", self._database.reading, _due
                )
                wanted = {f"turn {r.match_id} {r.seat}": partial(self._move, r) for r in rows}
                # Reviews go one decision at a time, and only while no move waits.
                if review and not rows:
                    wanted["reviews"] = partial(self._review, review)
                for subject in wanted.keys() - self._busy:
                    self._busy.add(subject)
                    thoughts.create_task(self._think(subject, wanted[subject]))
                await until_set(self._wanted)

    async def _think(self, subject: str, work: Callable[[], Awaitable[None]]) -> None:
        async with self._database.claims.take(subject) as ours:
            if ours:
                await work()
        self._busy.remove(subject)
        if ours:
            self._wanted.set()

    async def _move(self, row: SeatRow) -> None:
        reading, writing = self._database.reading, self._database.writing
        try:
            question = await transact("read a position", reading, computer.question_for, row)
            answer = self._context, row, await self._choose(question) if question else None
            await transact("save the computer's move", writing, computer.take_answer, *answer)
        except Exception:
            log.exception("A turn or a hint is given up.")
            await transact("drop a turn", writing, computer.give_up, row)

    async def _choose(self, question: computer.Question) -> Move:
        view = question.view
        try:
            move = await self._in_worker(partial(choose, view, question.level, view.version))
            if move not in view.legal:
                raise LookupError("the move chosen is not legal")
        except Exception:
            # Any move keeps a match going, but must not pass for advice.
            if question.is_hint:
                raise
            log.exception("The computer failed to choose, and takes its first legal move.")
            return view.legal[0]
        return move

    async def _review(self, review: Review) -> None:
        reading, writing = self._database.reading, self._database.writing
        try:
            left = await transact("read a deal", reading, reviews.decisions_left, review)
            verdict = await self._in_worker(partial(judge, left[0])) if left else None
            await transact(
                "save a review", writing, reviews.take_verdict, review, verdict, not left[1:]
            )
        except Exception:
            log.exception("A review failed.")
            await transact("drop a review", writing, reviews.give_up, review)

    async def _in_worker(self, work: Callable[[], _T]) -> _T:
        run = partial(to_process.run_sync, work, cancellable=True, limiter=self._workers)
        for _ in range(_TRIES - 1):
            try:
                return await run()
            except BrokenWorkerProcess:
                log.warning("A thinking worker died, and is replaced.")
        return await run()


async def _due(tx: Transaction) -> tuple[list[SeatRow], Review | None]:
    return await seats.thinking(tx), await saved_reviews.next_waiting(tx)
