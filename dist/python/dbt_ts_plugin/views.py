"""Tells dbt-ts before and after dbt replaces a relation, so that it can put back the views that went with it."""

from __future__ import annotations

import contextlib
from typing import Any, Callable

from . import channel, patch

# The relations of the selected nodes that have yet to end, by node.
_pending: dict[str, tuple[str, str]] = {}


def install() -> None:
    from dbt.task import run
    from dbt.task.runnable import GraphRunnableTask

    patch.require(GraphRunnableTask, "execute_nodes", "call_runner")
    patch.require(run.ModelRunner, "execute")
    patch.require(run.RunTask, "after_run")
    patch.wrap(run.RunTask, "after_run", _after_run)
    patch.wrap(GraphRunnableTask, "execute_nodes", _execute_nodes)
    patch.wrap(GraphRunnableTask, "call_runner", _call_runner)
    for runner in (run.ModelRunner, getattr(run, "MicrobatchModelRunner", None)):
        if runner is not None and "execute" in vars(runner):
            patch.wrap(runner, "execute", _execute)


def _execute_nodes(original: Callable[..., Any], task: Any, *args: Any, **kwargs: Any) -> Any:
    from dbt.adapters.factory import get_adapter

    for node in task._flattened_nodes:
        if getattr(node, "is_relational", False) and not node.is_ephemeral_model:
            _pending[node.unique_id] = (node.schema.lower(), node.alias.lower())
    hooks_follow = False
    try:
        results = original(task, *args, **kwargs)
        hooks_follow = True
        return results
    finally:
        _pending.clear()
        _ask_apart(get_adapter(task.config), "end", {"hooksFollow": hooks_follow})


def _after_run(original: Callable[..., Any], task: Any, adapter: Any, *args: Any, **kwargs: Any) -> Any:
    try:
        return original(task, adapter, *args, **kwargs)
    finally:
        # A hook may have left a transaction open, which is not ours to commit.
        adapter.release_connection()
        _ask_apart(adapter, "end", {"hooksFollow": False})


def _execute(original: Callable[..., Any], runner: Any, *args: Any, **kwargs: Any) -> Any:
    channel.ask("views", "before", _described(runner.node), runner.adapter)
    return original(runner, *args, **kwargs)


def _call_runner(original: Callable[..., Any], task: Any, runner: Any, *args: Any, **kwargs: Any) -> Any:
    """dbt starts a node's readers only once this has returned."""
    try:
        return original(task, runner, *args, **kwargs)
    finally:
        is_batch = type(runner).__name__ == "MicrobatchBatchRunner"
        if not is_batch and _pending.pop(runner.node.unique_id, None) is not None:
            _ask_apart(runner.adapter, "after", _described(runner.node))


def _described(node: Any) -> dict[str, str]:
    return {"schema": node.schema, "name": node.alias}


def _ask_apart(adapter: Any, event: str, data: Any) -> None:
    calls = {"arePending": _are_pending, "setCached": lambda views: _set_cached(adapter, views)}
    # An exception here would leave dbt waiting for the node for good. dbt-ts reports what is not back.
    with contextlib.suppress(Exception), adapter.connection_named("dbt-ts views"):
        channel.ask("views", event, data, adapter, calls)


def _are_pending(views: list[dict[str, str]]) -> list[bool]:
    pending = set(_pending.copy().values())
    return [(view["schema"].lower(), view["name"].lower()) in pending for view in views]


def _set_cached(adapter: Any, view: dict[str, Any]) -> None:
    """dbt goes by its own list of what exists, and fails on a view that it wrongly takes to be there or gone."""
    database = adapter.config.credentials.database
    relation = adapter.Relation.create(database, view["schema"], view["name"], type=view["type"])
    if (database, view["schema"]) in adapter.cache:
        (adapter.cache_added if view["exists"] else adapter.cache_dropped)(relation)
