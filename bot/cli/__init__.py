"""The entry point of the `pinnacolo` command."""

import signal


def main() -> None:
    # Until Click is there to catch it, Ctrl-C would print a traceback.
    usual = signal.signal(signal.SIGINT, signal.SIG_DFL)
    from bot.cli.commands import pinnacolo

    signal.signal(signal.SIGINT, usual)
    pinnacolo()
