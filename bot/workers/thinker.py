"""The computer's moves, hints and reviews, worked out in other processes.

What is to be thought about is a row, so a restart takes it up again.
"""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from bot.model.changes import Change, ParWanted, ThoughtWanted
from bot.model.stand_ins import DAILY, LEVELS
from bot.storage import dailies, seats
from bot.storage import reviews as saved_reviews
from bot.storage.database import Database
from bot.storage.reviews import Asked
from bot.storage.seats import Thought
from bot.usecases import computer, reviews
from bot.usecases.guard import Context
from bot.usecases.refusals import Refusal, RefusedError
from bot.workers.containing import NOT_THE_ITEMS, Quarantine, past_damage
from bot.workers.fair_share import FairShare
from bot.workers.loop import Loop
from bot.workers.processes import WORKERS, Processes
from bot.workers.retrying import transact
from engine.moves import Move
from engine.players.levels import Level, choose
from engine.players.review import examine
from engine.view import View, view_of


class _Job(NamedTuple):
    """Each `kind` gets a fair share of the workers. `item` is as the log should name it."""

    kind: str
    item: str
    work: Callable[[], Awaitable[None]]
    give_up: Callable[[], Awaitable[bool]] | None = None
    """False if its row could not be found, and so may still be waiting."""


class Thinker(Loop):
    def __init__(self, database: Database, context: Context, processes: Processes) -> None:
        super().__init__()
        self._database = database
        self._context = context
        self._share = FairShare(WORKERS)
        self._processes = processes
        self._quarantine = Quarantine(database)
        self._busy: set[str] = set()

    def follow(self, change: Change) -> None:
        if isinstance(change, ThoughtWanted | ParWanted):
            self.wake()

    async def run(self) -> None:
        self._busy.clear()
        await super().run()

    async def step(self) -> None:
        jobs = await self._due()
        if not self._busy:
            self.beat()
        for subject, job in jobs.items():
            if subject not in self._busy:
                self._busy.add(subject)
                self._tasks.create_task(self._think(subject, job))

    async def _due(self) -> dict[str, _Job]:
        """By the subject of its claim. Reviews share one, and so go one stage at a time."""
        read = partial(transact, "look for turns to take", self._database.reading)
        drop = partial(transact, "drop a thought", self._database.writing)
        jobs = {}
        for thought in await read(seats.thinking):
            match_id, seat, player_id = thought
            kind, item = LEVELS.get(player_id, "hint"), f"a turn in match {match_id}"
            if item not in self._quarantine:
                steps = partial(self._move, thought), partial(drop, computer.give_up, thought)
                jobs[f"turn {match_id} {seat}"] = _Job(kind, item, *steps)
        waiting = await read(saved_reviews.waiting)
        if asked := next((each for each in waiting if str(each) not in self._quarantine), None):
            steps = partial(self._review, asked), partial(drop, reviews.give_up, asked)
            jobs["reviews"] = _Job("review", str(asked), *steps)
        for day in await read(dailies.without_par):
            if (item := f"the computer's score for {day}") not in self._quarantine:
                jobs[f"par {day}"] = _Job("par", item, partial(self._par, day))
        return jobs

    async def _think(self, subject: str, job: _Job) -> None:
        async with self._share.turn(job.kind), self._database.claims.take(subject) as ours:
            if ours:
                with self._quarantine.guarding(job.item):
                    await self._do_or_give_up(job)
        self._busy.remove(subject)
        self.beat()
        if ours:
            self.wake()

    async def _do_or_give_up(self, job: _Job) -> None:
        try:
            await past_damage(self._database, job.work)
        except NOT_THE_ITEMS:
            raise
        except Exception as error:
            # A refusal is for something that has gone, or has been reported already.
            if not isinstance(error, RefusedError):
                self._database.incidents.set_aside(job.item)
            if not (job.give_up and await job.give_up()):
                self._quarantine.add(job.item)

    async def _move(self, thought: Thought) -> None:
        reading, writing = self._database.reading, self._database.writing
        if row := await transact("read a position", reading, computer.wanted, thought):
            question = await transact("read a position", reading, computer.question_for, row)
            answer = self._context, row, await self._choose(question, thought) if question else None
            await transact("save the computer's move", writing, computer.take_answer, *answer)

    async def _choose(self, question: computer.Question, thought: Thought) -> Move:
        view = question.view
        try:
            move = await self._ask(view, question.level)
            if move not in view.legal:
                raise LookupError("the move chosen is not legal")
        except Exception:
            # Any move keeps a match going, but must not pass for advice.
            if question.is_hint:
                raise
            item = f"the computer's choice in match {thought.match_id}, for its first legal move"
            self._database.incidents.set_aside(item)
            return view.legal[0]
        return move

    async def _review(self, asked: Asked) -> None:
        reading, writing = self._database.reading, self._database.writing
        review, stage = await transact("read a deal", reading, reviews.work_left, asked)
        if not review.done:
            findings = await self._processes.run(partial(examine, stage))
            await transact("save a review", writing, reviews.take_findings, review, findings)

    async def _par(self, day: str) -> None:
        """Play a day's deal from both seats."""
        deal = await transact("read a deal", self._database.reading, dailies.find, day)
        if deal is None:
            raise RefusedError(Refusal.NO_DAILY)
        match = deal.start
        while (turn := match.turn) is not None:
            match = match.apply(await self._ask(view_of(match, turn), LEVELS[DAILY]))
        await transact("save a score", self._database.writing, dailies.set_par, day, match.totals)

    async def _ask(self, view: View, level: Level) -> Move:
        """Seeded by the view alone, so that one position always gets one answer."""
        return await self._processes.run(partial(choose, view, level, view.version))
