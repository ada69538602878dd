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
from tests.chaos.safeguards import NOT_ON_POSTGRES, PATCHES


def read_plan():
    parser = argparse.ArgumentParser(prog="python -m tests.chaos", description=__doc__)
    add = parser.add_argument
    add("--seed", type=int, default=1, help="for choices and faults; not for deals or timing")
    add("--matches", type=int, default=210)
    add("--kills", type=int, default=210)
    add("--steps", type=int, help="of the bot's clock; 16, or 4 in a brief run")
    add("--brief", action="store_true", help="quick taps, and no long waits")
    add("--pictures", action="store_true", help="nobody turns pictures off")
    add("--postgres", action="store_true", help="two webhook workers, on the server of PGHOST")
    add("--without", choices=PATCHES, help="remove a safeguard, to see that the run fails")
    options = parser.parse_args()
    if options.postgres and options.without in NOT_ON_POSTGRES:
        parser.error(f"{options.without} can be removed only on SQLite with polling")
    if options.steps is None:
        options.steps = 4 if options.brief else 16
    return Plan(**vars(options))


def main():
    plan = read_plan()
    folder = Path(tempfile.mkdtemp(prefix="pinnacolo-chaos-"))
    print(plan, flush=True)
    try:
        verdict = asyncio.run(run(plan, folder))
    except BotEndedError as error:
        print(f"The bot ended by itself, with {error}\nIts files are in {folder}")
        return 2
    print(*verdict.lines(), sep="\n")
    if verdict.violations:
        print(f"The bot's files are in {folder}")
        return 1
    shutil.rmtree(folder)
    return 0


if __name__ == "__main__":
    sys.exit(main())
