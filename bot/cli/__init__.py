"""The entry point of the `pinnacolo` command."""

import os
import signal


def main() -> None:
    # Read when numpy is imported. The computer thinks in processes, where threads only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Until Click is there to catch it, Ctrl-C would print a traceback.
    usual = signal.signal(signal.SIGINT, signal.SIG_DFL)
    from bot.cli.commands import pinnacolo

    signal.signal(signal.SIGINT, usual)
    pinnacolo()
