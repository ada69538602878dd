import asyncio
import threading

import pytest

from bot import pictures
from bot.chat.outbound.painter import DRAWING_SECONDS, DrawingHungError, Painter


async def test_drawings_queued_behind_one_that_hangs_fail_with_it_and_the_next_is_drawn(
    monkeypatch,
):
    release, painter = threading.Event(), Painter()
    monkeypatch.setattr(
        pictures, "draw", lambda scene: release.wait() if scene == "hard" else scene
    )
    drawings = [asyncio.create_task(painter.draw(scene)) for scene in ("hard", "queued")]
    try:
        await asyncio.sleep(0)
        asyncio.get_running_loop().jump(DRAWING_SECONDS)
        for drawing in drawings:
            with pytest.raises(DrawingHungError):
                await drawing
        assert await painter.draw("next") == "next"
    finally:
        release.set()
