"""`python -m tests.chaos`: exits with 1 on a violation, and with 2 if the bot ends by itself."""

import argparse
import asyncio
import shutil
import sys
import tempfile
from pathlib import Path

from tests.chaos.plan import Plan
from tests.chaos.process import BotEndedError
from tests.chaos.run import run
from tests.chaos.safeguards import PATCHES


def read_plan():
    parser = argparse.ArgumentParser(prog="python -m tests.chaos", description=__doc__)
    add = parser.add_argument
    add("--seed", type=int, default=1, help="for choices and faults; not for deals or timing")
    add("--matches", type=int, default=200)
    add("--kills", type=int, default=100)
    add("--brief", action="store_true", help="quick taps, and no long waits")
    add("--pictures", action="store_true", help="set PINNACOLO_PICTURES=true")
    add("--without", choices=PATCHES, help="remove a safeguard, to see that the run fails")
    return Plan(**vars(parser.parse_args()))


def main():
    plan = read_plan()
    folder = Path(tempfile.mkdtemp(prefix="pinnacolo-chaos-"))
    print(plan, flush=True)
    try:
        verdict = asyncio.run(run(plan, folder))
    except BotEndedError as error:
        print(f"The bot ended by itself, with {error}\nIts database and log are in {folder}")
        return 2
    print(*verdict.lines(), sep="\n")
    if verdict.violations:
        print(f"The database and the log are in {folder}")
        return 1
    shutil.rmtree(folder)
    return 0


if __name__ == "__main__":
    sys.exit(main())
