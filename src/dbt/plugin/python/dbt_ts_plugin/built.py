"""Asks dbt-ts before dbt reuses an old relation in a way that may not give what the project says.

The other end is src/staleness/built/checks.ts.
"""

from __future__ import annotations

import functools
import threading
from typing import Any, Callable

from . import channel, patch, probing

ONLY_REFRESHED = ("materialized_view", "dynamic_table")

_seed = threading.local()


def install() -> None:
    from dbt.adapters.sql import SQLAdapter
    from dbt.context.providers import ProviderContext
    from dbt.task.run import ModelRunner

    patch.require(ProviderContext, "load_agate_table")
    patch.require(SQLAdapter, "truncate_relation")
    patch.require(ModelRunner, "execute")
    patch.wrap(ProviderContext, "load_agate_table", _load_seed)
    patch.wrap(SQLAdapter, "truncate_relation", _truncate)
    patch.wrap(ModelRunner, "execute", _execute)


def _load_seed(original: Callable[..., Any], context: Any) -> Any:
    _seed.loaded = (context.model, original(context))
    return _seed.loaded[1]


def _truncate(original: Callable[..., Any], adapter: Any, relation: Any) -> Any:
    seed, table = getattr(_seed, "loaded", None) or (None, None)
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
    try:
        if node.config.materialized in ONLY_REFRESHED and _needs_replacing(runner, node, configured):
            node.config.full_refresh = True
        return original(runner, node, *rest)
    finally:
        _seed.loaded = None
        if node.config.materialized in ONLY_REFRESHED:
            node.config.full_refresh = configured


def _needs_replacing(runner: Any, node: Any, configured: bool | None) -> bool:
    if configured or (configured is None and getattr(runner.config.args, "full_refresh", False)):
        return False
    data = {"name": node.name, "relation": node.relation_name, "sql": node.compiled_code, "isKept": configured is False}
    calls = {"answer": functools.partial(probing.answer_all, runner.adapter)}
    return bool(channel.ask("built", "refresh", data, calls=calls))
