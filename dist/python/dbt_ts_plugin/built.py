"""Asks dbt-ts before dbt reuses an old relation in a way that may not give what the project says.

The other end is src/staleness/built/checks.ts.
"""

from __future__ import annotations

import functools
import threading
from typing import Any, Callable

from . import channel, patch, probing

ONLY_REFRESHED = ("materialized_view", "dynamic_table")

_running = threading.local()


def install() -> None:
    from dbt.adapters.sql import SQLAdapter
    from dbt.task.run import ModelRunner
    from dbt_common.clients import agate_helper

    patch.require(agate_helper, "from_csv")
    patch.require(SQLAdapter, "truncate_relation")
    patch.require(ModelRunner, "execute")
    patch.wrap(agate_helper, "from_csv", _read_file)
    patch.wrap(SQLAdapter, "truncate_relation", _truncate)
    patch.wrap(ModelRunner, "execute", _execute)


def _read_file(original: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
    _running.table = original(*args, **kwargs)
    return _running.table


def _truncate(original: Callable[..., Any], adapter: Any, relation: Any) -> Any:
    seed, table = getattr(_running, "node", None), getattr(_running, "table", None)
    if seed is not None and table is not None:
        declared = seed.config.column_types or {}
        data = {
            "name": seed.name,
            "old": [{"name": old.name, "type": old.data_type} for old in adapter.get_columns_in_relation(relation)],
            "new": [
                {"name": name, "type": declared.get(name) or adapter.convert_type(table, place)}
                for place, name in enumerate(table.column_names)
            ],
        }
        calls = {"values": lambda name: list({str(value) for value in table.columns[name] if value is not None})}
        refusal = channel.ask("built", "refill", data, calls=calls)
        if refusal is not None:
            from dbt.exceptions import DbtRuntimeError

            raise DbtRuntimeError(refusal)
    return original(adapter, relation)


def _execute(original: Callable[..., Any], runner: Any, node: Any, *rest: Any) -> Any:
    configured = getattr(node.config, "full_refresh", None)
    _running.node = node
    try:
        if node.config.materialized in ONLY_REFRESHED and _needs_replacing(runner, node, configured):
            node.config.full_refresh = True
        return original(runner, node, *rest)
    finally:
        _running.node = _running.table = None
        if node.config.materialized in ONLY_REFRESHED:
            node.config.full_refresh = configured


def _needs_replacing(runner: Any, node: Any, configured: bool | None) -> bool:
    if configured or (configured is None and getattr(runner.config.args, "full_refresh", False)):
        return False
    data = {"name": node.name, "relation": node.relation_name, "sql": node.compiled_code, "isKept": configured is False}
    calls = {"answer": functools.partial(probing.answer_all, runner.adapter)}
    return bool(channel.ask("built", "refresh", data, calls=calls))
