"""The computer's moves, hints and reviews, worked out in other processes.

What is to be thought about is a row, so a restart takes it up again.
"""

import asyncio
import logging
import os
from collections.abc import Awaitable, Callable
from functools import partial
from random import Random
from typing import TypeVar

from anyio import BrokenWorkerProcess, CapacityLimiter, to_process

from bot.storage import reviews as saved_reviews
from bot.storage import seats
from bot.storage.database import Database
from bot.storage.reviews import Review
from bot.storage.seats import SeatRow
from bot.usecases import computer, reviews
from bot.workers.retrying import retrying, until_set
from engine.moves import Move
from engine.players.levels import choose
from engine.players.review import Decision, Verdict, judge

_MOST_WORKERS = 4
_TRIES = 3

_T = TypeVar("_T")
log = logging.getLogger(__name__)


class Thinker:
    def __init__(self, database: Database, chance: Random) -> None:
        self._database = database
        self._chance = chance
        # At least two, so that one long thought does not hold up every other.
        self._workers = CapacityLimiter(max(2, min(_MOST_WORKERS, (os.cpu_count() or 1) - 1)))
        self._busy: set[str] = set()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as thoughts:
            while True:
                places, review = await retrying("look for turns to take", self._waiting)
                wanted = {f"turn {p.match_id} {p.seat}": partial(self._move, p) for p in places}
                # Reviews go one decision at a time, and only while no move waits.
                if review and not places:
                    wanted["reviews"] = partial(self._review, review)
                for subject in wanted.keys() - self._busy:
                    self._busy.add(subject)
                    thoughts.create_task(self._think(subject, wanted[subject]))
                await until_set(self._database.asked)

    async def _think(self, subject: str, work: Callable[[], Awaitable[None]]) -> None:
        async with self._database.claims.take(subject) as ours:
            if ours:
                await work()
        self._busy.remove(subject)
        if ours:
            self._database.asked.set()

    async def _waiting(self) -> tuple[list[SeatRow], Review | None]:
        async with self._database.reading() as tx:
            return await seats.thinking(tx), await saved_reviews.next_waiting(tx)

    async def _move(self, place: SeatRow) -> None:
        async def ask() -> computer.Question | None:
            async with self._database.reading() as tx:
                return await computer.question_for(tx, place)

        async def answer(move: Move | None) -> None:
            async with self._database.writing() as tx:
                await computer.take_answer(tx, place, move, self._chance)

        async def give_up() -> None:
            async with self._database.writing() as tx:
                await computer.give_up(tx, place)

        try:
            question = await retrying("read a position", ask)
            move = await self._choose(question) if question else None
            await retrying("save the computer's move", partial(answer, move))
        except Exception:
            log.exception("A turn or a hint is given up.")
            await retrying("drop a turn", give_up)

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
        async def read() -> list[Decision]:
            async with self._database.reading() as tx:
                return (await reviews.decisions_of(tx, review))[review.judged :]

        async def save(verdict: Verdict | None, last: bool) -> None:
            async with self._database.writing() as tx:
                await reviews.take_verdict(tx, review, verdict, last=last)

        async def give_up() -> None:
            async with self._database.writing() as tx:
                await reviews.give_up(tx, review)

        try:
            left = await retrying("read a deal", read)
            verdict = await self._in_worker(partial(judge, left[0])) if left else None
            await retrying("save a review", partial(save, verdict, len(left) <= 1))
        except Exception:
            log.exception("A review failed.")
            await retrying("drop a review", give_up)

    async def _in_worker(self, work: Callable[[], _T]) -> _T:
        run = partial(to_process.run_sync, work, cancellable=True, limiter=self._workers)
        for _ in range(_TRIES - 1):
            try:
                return await run()
            except BrokenWorkerProcess:
                log.warning("A thinking worker died, and is replaced.")
        return await run()
