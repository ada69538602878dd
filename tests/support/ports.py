import itertools
import os
import socket
from contextlib import suppress

# Below those that the system hands out, one of which could be taken before the test listens on it.
# Each of pytest's workers has its own thousand.
_FIRST = 10_000 + 1000 * int(os.environ.get("PYTEST_XDIST_WORKER", "gw19").removeprefix("gw"))
_ports = itertools.cycle(range(_FIRST, _FIRST + 1000))


def free_port():
    for port in _ports:
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise AssertionError("cycle() never ends")
