"""The thread in which pictures are drawn."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from bot import pictures

DRAWING_SECONDS = 15


class DrawingHungError(Exception):
    pass


class Painter:
    """More threads would draw no faster, and each keeps its own megabytes."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1)

    async def draw(self, picture: pictures.Picture) -> bytes:
        thread, loop = self._thread, asyncio.get_running_loop()
        try:
            async with asyncio.timeout(DRAWING_SECONDS):
                return await loop.run_in_executor(thread, pictures.draw, picture)
        except TimeoutError:
            # A thread cannot be killed, so it is left behind.
            if self._thread is thread:
                self._thread = ThreadPoolExecutor(max_workers=1)
            raise DrawingHungError from None
