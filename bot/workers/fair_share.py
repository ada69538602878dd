"""Sharing a few workers among people, so that one person's crowd of jobs delays nobody else."""

from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from itertools import count
from typing import Literal, NamedTuple

from cachetools import LRUCache

_PEOPLE = 10_000

_Lane = Literal["quick", "slow", "backlog"]
_Queue = tuple[int, bool]
"""A person, and whether these are their slow jobs."""


class Job(NamedTuple):
    """`subject` is that of its lease, and `item` is as the log should name it."""

    subject: str
    person: int
    slow: bool
    match_id: str | None
    item: str
    work: Callable[[], Awaitable[None]]
    give_up: Callable[[], Awaitable[bool]] | None = None
    """False if its row could not be found, and so may still be waiting."""


class FairShare:
    """A free worker goes to the person who was served longest ago, for their oldest job.

    Slow jobs leave one worker for the quick ones. People with several slow jobs waiting leave one
    more, for whoever has only one.
    """

    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._waiting: dict[_Queue, dict[str, Job]] = {}
        self._running: dict[_Queue, tuple[str, _Lane]] = {}
        self._served: LRUCache[_Queue, int] = LRUCache(_PEOPLE)
        self._turns = count(1)

    @property
    def is_idle(self) -> bool:
        return not (self._waiting or self._running)

    def clear_waiting(self) -> None:
        self._waiting.clear()

    def add(self, jobs: Iterable[Job]) -> None:
        running = {subject for subject, _ in self._running.values()}
        for job in jobs:
            if job.subject not in running:
                self._waiting.setdefault((job.person, job.slow), {})[job.subject] = job

    def discard(self, person: int, subject: str) -> None:
        for queue in self._waiting.keys() & {(person, False), (person, True)}:
            self._waiting[queue].pop(subject, None)
            if not self._waiting[queue]:
                del self._waiting[queue]

    def take(self) -> Job | None:
        """The next that may start now. Call `finish` when it has."""
        busy = Counter(lane for _, lane in self._running.values())
        if busy.total() >= self._workers:
            return None
        room = {"quick": True, "slow": busy["slow"] + busy["backlog"] < self._workers - 1}
        room["backlog"] = room["slow"] and busy["backlog"] < self._workers - 2
        ready = (q for q in self._waiting if q not in self._running and room[self._lane(q)])
        if (queue := min(ready, key=lambda each: self._served.get(each, 0), default=None)) is None:
            return None
        job = next(iter(self._waiting[queue].values()))
        self._running[queue] = job.subject, self._lane(queue)
        self._served[queue] = next(self._turns)
        self.discard(job.person, job.subject)
        return job

    def finish(self, job: Job) -> None:
        del self._running[job.person, job.slow]

    def _lane(self, queue: _Queue) -> _Lane:
        _, slow = queue
        return "quick" if not slow else "backlog" if len(self._waiting[queue]) > 1 else "slow"
