"""Listening on a port that no other program on this computer shares."""

import errno
import os
import socket
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, suppress

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
USUAL_PORTS = range(8000, 8100)


def listen(port: int | None, lan_addresses: Sequence[str] | None = None) -> list[socket.socket]:
    """On loopback alone, or with `lan_addresses` everywhere. With no port, on the first free one.

    The port is held from the start, so that nothing takes it between a check and its use.
    """
    if port is None:
        for candidate in USUAL_PORTS:
            with suppress(OSError):
                return listen(candidate, lan_addresses)
    if lan_addresses is None:
        return [_listener(LOOPBACK, port or 0)]
    # macOS and Windows let one program have 0.0.0.0 and another 127.0.0.1, and send requests to
    # the more specific. So each address is taken by name as well.
    with ExitStack() as stack:
        held = [stack.enter_context(_listener(LOOPBACK, port or 0))]
        port = int(held[0].getsockname()[1])
        held += map(stack.enter_context, listen_on(lan_addresses, port))
        with suppress(OSError):
            held.append(_listener(EVERYWHERE, port))
            stack.pop_all()
            return held
    return [_listener(EVERYWHERE, port)]  # Linux refuses any overlap, so this one is enough


def listen_on(addresses: Iterable[str], port: int) -> list[socket.socket]:
    """On all of them that exist, or on none."""
    held = []
    with ExitStack() as stack:
        for address in dict.fromkeys(addresses):
            try:
                held.append(stack.enter_context(_listener(address, port)))
            except OSError as error:
                if error.errno != errno.EADDRNOTAVAIL:  # an adapter that is down
                    raise
        stack.pop_all()
    return held


def _listener(address: str, port: int) -> socket.socket:
    with ExitStack() as stack:
        listener = stack.enter_context(socket.socket())
        # Both allow a quick restart. On Windows, SO_REUSEADDR would also allow a second listener.
        option = "SO_EXCLUSIVEADDRUSE" if os.name == "nt" else "SO_REUSEADDR"
        listener.setsockopt(socket.SOL_SOCKET, getattr(socket, option), 1)
        listener.bind((address, port))
        listener.listen()
        stack.pop_all()
    return listener
