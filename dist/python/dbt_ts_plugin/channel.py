"""Questions to dbt-ts, as lines of JSON. Each thread has a socket of its own, so none waits for another.

What passes here may hold secrets, and is never logged or written to a file.
"""

from __future__ import annotations

import json
import socket
import threading
from typing import Any, Callable, Mapping

Calls = Mapping[str, Callable[[Any], Any]]

_address = ""
_local = threading.local()


class DbtTsError(Exception):
    """dbt-ts gave no answer."""


def set_address(address: str) -> None:
    global _address
    _address = address


def connect() -> socket.socket:
    port, token = _address.split(":")
    connection = socket.create_connection(("127.0.0.1", int(port)))
    # Another library may have set a default timeout, and an answer can take as long as a query does.
    connection.settimeout(None)
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    connection.sendall(token.encode() + b"\n")
    return connection


def ask(feature: str, event: str, data: Any = None, adapter: Any = None, calls: Calls | None = None) -> Any:
    """Waits for the answer of the feature's handler for `event`.

    Until it answers, the handler may use `calls`, and run queries on the connection that `adapter` has for this thread.
    """
    offered = dict(calls or {})
    if adapter is not None:
        offered["query"] = lambda sql: run_query(adapter, sql)
    _send({"feature": feature, "event": event, "data": data})
    while True:
        message = _receive()
        if "error" in message:
            raise DbtTsError(message["error"])
        if "call" not in message:
            return message.get("answer")
        try:
            reply = {"result": offered[message["call"]](message.get("argument"))}
        except Exception as cause:
            reply = {"error": str(cause).strip() or type(cause).__name__}
        _send(reply)


def run_query(adapter: Any, sql: str) -> dict[str, Any]:
    try:
        _, table = adapter.execute(sql, auto_begin=False, fetch=True)
    except Exception:
        reconnect(adapter)
        raise
    handle = adapter.connections.get_thread_connection().handle
    # psycopg2 does not notice a commit in SQL. It would begin no transaction for the node that runs next.
    if sql.endswith("commit") and getattr(handle, "autocommit", None) is False:
        handle.commit()
    rows = [[None if value is None else str(value) for value in row] for row in table.rows]
    return {"columns": list(table.column_names), "rows": rows}


def reconnect(adapter: Any) -> None:
    """Ends a transaction that a driver began unasked. A rollback would also undo the profile's `set role`."""
    name = adapter.connections.get_thread_connection().name
    adapter.release_connection()
    adapter.acquire_connection(name)


def _stream() -> Any:
    if not hasattr(_local, "stream"):
        with connect() as connection:
            _local.stream = connection.makefile("rwb")
    return _local.stream


def _send(message: Mapping[str, Any]) -> None:
    stream = _stream()
    stream.write(json.dumps(message, default=str).encode() + b"\n")
    stream.flush()


def _receive() -> Any:
    line = _stream().readline()
    if not line:
        raise DbtTsError("dbt-ts has ended.")
    return json.loads(line)
