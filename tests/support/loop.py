"""An event loop whose time stands still while there is anything to do.

It jumps to the next timer only when everything waits, the test included. So a sleep or a time-out
takes no real time, and ends at the same point of a test on any machine.
"""

import asyncio
import selectors
import socket
import sys
import threading
from collections import deque
from contextlib import contextmanager
from functools import cache, partial
from itertools import count

_SLOW_SECONDS = 0.01


class StillLoop(asyncio.SelectorEventLoop):
    """With `real_time` it does not stand still, for tests that share time with another process."""

    def __init__(self, real_time=False):
        self.real_time = real_time
        self.jumped = 0.0
        self._outside = set()
        self._held = set()
        self._to_hold = 0
        self._arrived = deque()
        self._awaiting_idle = []
        self._turns = {}
        self._count_blocked = None
        super().__init__(_Selector(self._select))

    def time(self):
        return self.jumped + (super().time() if self.real_time else 0)

    async def idle(self):
        """Return when nothing more can happen until time passes, or the test acts."""
        self._awaiting_idle.append(future := super().create_future())
        await future

    async def turn(self, rank, count_blocked):
        """Return, lowest rank first, once all work outside the loop has ended or is blocked.

        `count_blocked` says how many pieces of that work wait for another's lock.
        """
        self._count_blocked = count_blocked
        self._turns[future := super().create_future()] = rank
        await future

    def jump(self, seconds):
        """Move time on now, even though a thread, a server or a process is being waited for."""
        self.jumped += seconds

    @contextmanager
    def holding_a_thread(self):
        """Yields a function in which a thread waits for the block's end, and counts as idle."""
        go = threading.Event()

        def note():
            self._to_hold += not go.is_set()

        def wait(*_):
            assert threading.current_thread() is not threading.main_thread(), "it stops the loop"
            self.call_soon_threadsafe(note)
            go.wait()

        try:
            yield wait
        finally:
            self._outside |= {future for future in self._held if not future.done()}
            self._held, self._to_hold = set(), 0
            go.set()

    def call_at(self, when, callback, *args, context=None):
        return super().call_at(_Deadline(when), callback, *args, context=context)

    def run_in_executor(self, executor, func, *args):
        return self._busy_until(super().run_in_executor(executor, func, *args))

    def create_future(self):
        """A database's driver asks for one whenever it waits for its thread or its server."""
        future, caller = super().create_future(), sys._getframe(1)
        name = caller.f_globals["__name__"]
        if name == "aiosqlite.core" or (name == "psycopg.waiting" and not _is_listening(caller)):
            self._busy_until(future)
        return future

    def call_soon_threadsafe(self, callback, *args, context=None):
        """A thread is heard only once the loop has nothing else to do, however quick it was."""
        if self.real_time:
            return super().call_soon_threadsafe(callback, *args, context=context)
        arrival = partial(self.call_soon, callback, *args, context=context)
        return super().call_soon_threadsafe(self._arrived.append, arrival)

    def _busy_until(self, future):
        self._outside.add(future)
        future.add_done_callback(self._outside.discard)
        return future

    def _is_all_blocked(self, select):
        """Asks only about work that is slow to end."""
        return not select(_SLOW_SECONDS) and self._count_blocked() == len(self._outside)

    def _select(self, select, timeout, sockets):
        """`timeout` is 0 if a callback is ready, and else the time until the next timer."""
        if (events := select(0)) or timeout == 0:
            return events
        if self._arrived:
            self._arrived.popleft()()
        elif self._outside and len(self._outside) == self._to_hold:
            self._held |= self._outside
            self._outside.clear()
            self._to_hold = 0
        elif self._outside and not self._turns:
            return select(timeout if self.real_time else None)
        elif self._outside and not self._is_all_blocked(select):
            pass
        elif sockets and (events := _after_loopback(select)):
            return events
        elif self._turns:
            del self._turns[future := min(self._turns, key=self._turns.get)]
            if not future.done():
                future.set_result(None)
        elif self._awaiting_idle:
            while self._awaiting_idle:
                if not (future := self._awaiting_idle.pop()).done():
                    future.set_result(None)
        elif self.real_time or timeout is None:
            return select(timeout)
        else:
            self.jumped += timeout
        return []


class _Deadline(float):
    """Equal ones come in the order in which they were set. asyncio leaves that to its heap."""

    _numbers = count()

    def __init__(self, when):
        self._key = float(when), next(self._numbers)

    def __lt__(self, other):
        return self._key < other._key if isinstance(other, _Deadline) else float(self) < other


class _Selector(selectors.DefaultSelector):
    def __init__(self, decide):
        super().__init__()
        self._decide = decide

    def select(self, timeout=None):
        # One socket is the loop's own.
        return self._decide(super().select, timeout, sockets=len(self.get_map()) - 1)


def _is_listening(frame):
    """PostgreSQL's LISTEN waits for ever."""
    return frame is not None and (frame.f_code.co_name == "notifies" or _is_listening(frame.f_back))


def _after_loopback(select):
    """Loopback is a queue: once a byte has gone there and back, all earlier ones have arrived."""
    near, far = _loopback_pair()
    for sender, receiver in (near, far), (far, near):
        sender.send(b".")
        receiver.recv(1)
    return select(0)


@cache
def _loopback_pair():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return socket.create_connection(server.getsockname()), server.accept()[0]


def patience(seconds=20):
    """A limit in the loop's own time. In real time only the limit on a whole test applies."""
    return asyncio.timeout(
        None if getattr(asyncio.get_running_loop(), "real_time", True) else seconds
    )


async def until(condition, seconds=20):
    """Let time pass until the condition gives something, and return that."""
    async with patience(seconds):
        while not (result := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return result


def run(coroutine, *, real_time=False):
    """As `asyncio.run`."""
    with asyncio.Runner(loop_factory=partial(StillLoop, real_time)) as runner:
        return runner.run(coroutine)
