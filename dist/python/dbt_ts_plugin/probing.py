"""Answers the requests of src/dbt/requests.ts, on a connection that no node uses."""

from __future__ import annotations

import functools
import json
import os
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Callable, Dict, Sequence

Answer = Dict[str, Any]

CONNECTION_NAME = "dbt-ts probe"
API_CALLS_AT_ONCE = 8

# dbt keeps one connection for each thread.
_thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix=CONNECTION_NAME)


def install() -> None:
    """Nothing of dbt's is wrapped."""


def answer_all(adapter: Any, requests: Sequence[dict[str, str]]) -> list[Answer]:
    """Raises only where there is no connection."""
    return _thread.submit(_answer_all, adapter, requests).result()


def _answer_all(adapter: Any, requests: Sequence[dict[str, str]]) -> list[Answer]:
    handle = _connect(adapter)
    with ThreadPoolExecutor(API_CALLS_AT_ONCE) as pool:
        calls = {
            place: pool.submit(_timed, functools.partial(_call_api, handle, request))
            for place, request in enumerate(requests)
            if "resource" in request
        }
        return [
            calls[place].result() if place in calls else _timed(functools.partial(_query, adapter, request))
            for place, request in enumerate(requests)
        ]


def _connect(adapter: Any) -> Any:
    _enter_invocation()
    handle = adapter.acquire_connection(CONNECTION_NAME).handle
    if getattr(handle, "closed", False) in (1, 2):
        adapter.release_connection()
        handle = adapter.acquire_connection(CONNECTION_NAME).handle
    # A driver's own transaction would keep a lock on every table read. The commit keeps the profile's `set role`.
    if getattr(handle, "autocommit", None) is False:
        handle.commit()
        handle.autocommit = True
    return handle


def _enter_invocation() -> None:
    try:
        from dbt_common.context import set_invocation_context
    except ImportError:  # Before dbt 1.8, a thread needs none.
        return
    set_invocation_context(os.environ)


def _timed(ask: Callable[[], Answer]) -> Answer:
    start = time.monotonic()
    try:
        return {**ask(), "seconds": time.monotonic() - start}
    except Exception as cause:
        return {"error": str(cause).strip() or type(cause).__name__}


def _query(adapter: Any, request: dict[str, str]) -> Answer:
    sql = request["sql"] if "sql" in request else _render(adapter, request["jinja"])
    _, table = adapter.execute(sql, auto_begin=False, fetch=True)
    rows = [[None if value is None else str(value) for value in row] for row in table.rows]
    return {"columns": list(table.column_names), "rows": rows}


def _render(adapter: Any, jinja: str) -> str:
    """With all that a macro can use."""
    macros = adapter.get_macro_resolver()
    if macros is None:
        raise ValueError("The project has not been parsed.")
    from dbt.clients.jinja import get_rendered

    any_macro = macros.find_macro_by_name("run_query", adapter.config.project_name, None)
    context = adapter._macro_context_generator(any_macro, adapter.config, macros, None)
    return str(get_rendered(jinja, context))


def _call_api(client: Any, request: dict[str, str]) -> Answer:
    path, _, query = request["resource"].replace("/projects/-/", f"/projects/{client.project}/").partition("?")
    found = client._connection.api_request(
        method=request["method"],
        path=path,
        query_params=dict(pair.split("=") for pair in query.split("&") if pair),
        data={} if request["method"] == "POST" else None,
        timeout=60,
    )
    return {"columns": ["resource"], "rows": [[json.dumps(found)]]}
