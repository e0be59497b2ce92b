"""Controllers open fixed ports on every address, so each run gets a network of its own."""

import fcntl
import os
import socket
import struct
import sys

SIOCSIFFLAGS = 0x8914
IFF_UP = 1


def keep_to_loopback() -> None:
    """Starts this command again in a new network namespace, and there brings loopback up."""
    if os.environ.get("LAB_ISOLATED") != str(os.getpid()):
        environment = {**os.environ, "LAB_ISOLATED": str(os.getpid())}
        os.execvpe("unshare", ["unshare", "--net", sys.executable, *sys.argv], environment)
    with socket.socket() as handle:
        fcntl.ioctl(handle, SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", IFF_UP))
