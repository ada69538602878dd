"""The rules of Pinnacolo: immutable, typed, and built on the standard library alone.

There is no I/O, clock, global randomness or player-facing text here. Every module is internal:
other programs rely on the match record and the `pinnacolo` command.
"""
