"""The unit under a real user manager, in a cgroup and a mount namespace of the test's own."""

import asyncio
import os
import shutil
import signal
import subprocess
from contextlib import asynccontextmanager
from pathlib import Path

import psutil
import pytest

from tests.support.home.computer import LINK
from tests.support.loop import until

pytestmark = pytest.mark.process
SYSTEMD = "/lib/systemd/systemd"
MOUNTS = "mount -t cgroup2 none /sys/fs/cgroup && mount -t tmpfs none /run"
# A user manager needs no booted system, but looks for that folder. It takes over all that is in
# its cgroup, so it gets an empty one, which is removed afterwards.
SESSION = f"""
    {MOUNTS} && mkdir -p /run/systemd/system || exit
    own=$(mktemp -d /sys/fs/cgroup/pinnacolo-XXXXXX) || exit
    sh -c 'echo $$ > "$0/cgroup.procs" && exec {SYSTEMD} --user' "$own"
    find "$own" -depth -type d -delete
"""


@pytest.fixture(autouse=True)
def _possible():
    if not (Path(SYSTEMD).exists() and shutil.which("unshare") and os.geteuid() == 0):
        pytest.skip("needs systemd, and root for the namespace")
    if subprocess.run(["unshare", "--mount", "sh", "-c", MOUNTS]).returncode:
        pytest.skip("this computer allows no such namespace")


@asynccontextmanager
async def logged_in(computer, runtime):
    """Yields the manager's process. `systemctl` is the real one, and talks to it."""
    own = {"HOME": str(computer.home), "XDG_RUNTIME_DIR": str(runtime), "PATH": os.environ["PATH"]}
    session = await asyncio.create_subprocess_exec("unshare", "-m", "sh", "-c", SESSION, env=own)
    listening = runtime / "systemd/private"
    await until(lambda: session.returncode is not None or listening.exists())
    [manager] = psutil.Process(session.pid).children()
    inside = f"{shutil.which('nsenter')} -m -t {manager.pid} {shutil.which('systemctl')}"
    (computer.bin / "systemctl").write_text(f'#!/bin/sh\nexec {inside} "$@"\n')
    (computer.bin / "systemctl").chmod(0o755)
    computer.environment["XDG_RUNTIME_DIR"] = str(runtime)
    try:
        yield manager
    finally:
        manager.terminate()
        await session.wait()


def bots_under(manager):
    return [child for child in manager.children() if "bot.cli" in child.cmdline()]


async def test_it_outlasts_a_kill_and_a_restart(
    computer, telegram, configured, anna, tmp_path_factory
):
    async def answers():
        anna.send("/rules")
        return await telegram.until(lambda: anna.messages[-1].from_bot)

    async with logged_in(computer, tmp_path_factory.mktemp("run")) as manager:
        window = await configured()
        await window.answer("whenever this computer starts", "y")
        assert await window.end() == 0, window.text
        assert await answers()

        # Setup is killed while it has the bot paused.
        window = computer.open("setup")
        await window.paste("")
        await window.answer("another admin", "y")
        await window.see(LINK)
        window.child.kill(signal.SIGKILL)
        assert await answers()

        [first] = bots_under(manager)
        first.kill()
        await until(lambda: not first.is_running())
        assert await answers()
    assert (await computer.run("status"))[0] == 1

    async with logged_in(computer, tmp_path_factory.mktemp("run")) as manager:
        assert await answers()
        assert (await computer.run("status"))[0] == 0
        assert (await computer.run("setup", "--undo"))[0] == 0
        assert bots_under(manager) == []
    assert not list(computer.home.rglob("*.service"))
