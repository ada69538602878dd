"""The `pinnacolo` command as a real process. PINNACOLO_COMMAND names another installation."""

import asyncio
import os
import re
import sys
from contextlib import asynccontextmanager
from pathlib import Path

COMMAND = os.environ.get("PINNACOLO_COMMAND") or str(Path(sys.executable).with_name("pinnacolo"))


@asynccontextmanager
async def running(folder, *arguments, **settings):
    """Yield the process, with its errors merged into its output. It is killed on leaving."""
    # Should a test forget the address, the bot finds a closed port and not Telegram.
    own = {"TELEGRAM_API_URL": "http://127.0.0.1:9", "XDG_DATA_HOME": str(folder)}
    own |= {"XDG_STATE_HOME": str(folder), "LANGUAGE": "en"}
    process = await asyncio.create_subprocess_exec(
        COMMAND,
        *arguments,
        cwd=folder,
        env=os.environ | own | {name: str(value) for name, value in settings.items()},
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.communicate()


async def finish(process):
    """Wait for the end. Returns the exit status and the rest of the output."""
    output, _ = await process.communicate()
    return process.returncode, output.decode()


async def read_until(process, pattern):
    """Returns the first match of a pattern in the output, and all the output up to it."""
    output = ""
    while not (found := re.search(pattern, output)):
        line = await process.stdout.readline()
        assert line, f"the command ended after: {output}"
        output += line.decode()
    return found[0], output


ADDRESS = r"http://127\.0\.0\.1:\d+"
