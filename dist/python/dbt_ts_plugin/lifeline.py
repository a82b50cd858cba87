"""Ends dbt when dbt-ts is gone, however that ended. Otherwise dbt would go on writing with no lease.

The guard (dbt/guard.ts) does the same from outside, but can be killed with dbt-ts, and cannot interrupt on Windows.
"""

from __future__ import annotations

import _thread
import contextlib
import os
import signal
import socket
import sys
import threading
import time

SECONDS_TO_CANCEL = 10


def hold(connection: socket.socket) -> None:
    if threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGINT, _interrupt_once)
    threading.Thread(target=_watch, args=(connection,), name="dbt-ts lifeline", daemon=True).start()


def _interrupt_once(*_: object) -> None:
    # A second interrupt would end dbt before it has cancelled its queries.
    signal.signal(signal.SIGINT, lambda *_: None)
    raise KeyboardInterrupt


def _watch(connection: socket.socket) -> None:
    # Nothing is ever sent here, so this returns when the other end closes.
    with contextlib.suppress(OSError):
        connection.recv(1)
    # As on Ctrl-C, dbt cancels its queries. A warehouse would finish those of a client that only vanished.
    if sys.platform == "win32":
        _thread.interrupt_main()
    else:
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)
    time.sleep(SECONDS_TO_CANCEL)
    os._exit(1)
