"""Lets dbt-ts see each statement of a review's build before it is sent, and use the connection before and after.

The other side is src/review/build/guard.ts.
"""

from __future__ import annotations

import contextlib
import functools
import threading
from typing import Any, Callable, Iterator

from dbt.adapters.factory import AdapterContainer, get_adapter
from dbt.context.providers import generate_runtime_macro_context
from dbt.task.runnable import GraphRunnableTask
from dbt_common.events.contextvars import get_node_info
from dbt_common.exceptions import DbtRuntimeError

from . import channel, patch, review_session

# Some adapters do these with no SQL. Each has the place of the relation that it changes among its arguments.
CHANGING = {
    "drop_relation": (0, "relation"),
    "truncate_relation": (0, "relation"),
    "rename_relation": (0, "from_relation"),
    "drop_schema": (0, "relation"),
    "update_columns": (0, "relation"),
    "alter_table_add_columns": (0, "relation"),
    "copy_table": (1, "destination"),
}

# Set while a thread sends what needs no reading: a request of dbt-ts, or a statement that it has just let through.
_local = threading.local()


def install() -> None:
    patch.require(AdapterContainer, "register_adapter", "lookup_adapter")
    patch.require(GraphRunnableTask, "execute_with_hooks")
    patch.wrap(AdapterContainer, "register_adapter", _guard_adapter)
    patch.wrap(GraphRunnableTask, "execute_with_hooks", _build)


def _guard_adapter(original: Callable[..., Any], container: Any, config: Any, *args: Any, **kwargs: Any) -> Any:
    result = original(container, config, *args, **kwargs)
    adapter = container.lookup_adapter(config.credentials.type)
    if "execute" in vars(adapter):
        return result
    wrappers: dict[str, Callable[..., Any]] = {
        "execute": functools.partial(_send, adapter),
        "add_query": functools.partial(_send, adapter),
        "render_raw_columns_constraints": _render_columns,
        "render_raw_model_constraints": _render_constraints,
        **{name: functools.partial(_change, *where) for name, where in CHANGING.items()},
    }
    for name, wrapper in wrappers.items():
        if hasattr(adapter, name):
            patch.wrap(adapter, name, wrapper)
    return result


@contextlib.contextmanager
def _unwatched() -> Iterator[None]:
    _local.is_unwatched = True
    try:
        yield
    finally:
        _local.is_unwatched = False


def _ask(event: str, adapter: Any = None, calls: channel.Calls | None = None, **data: Any) -> Any:
    answer = channel.ask("review_guard", event, {"nodeId": get_node_info().get("unique_id"), **data}, adapter, calls)
    if "refusal" in answer:
        raise DbtRuntimeError(answer["refusal"])
    return answer


def _send(adapter: Any, original: Callable[..., Any], sql: str, *args: Any, **kwargs: Any) -> Any:
    if getattr(_local, "is_unwatched", False):
        return original(sql, *args, **kwargs)
    with _unwatched():
        return original(_ask("statement", adapter, sql=str(sql))["sql"], *args, **kwargs)


def _change(index: int, name: str, original: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
    relation = args[index] if index < len(args) else kwargs[name]
    if not getattr(_local, "is_unwatched", False):
        _ask("relation", schema=relation.schema, name=relation.identifier)
    return original(*args, **kwargs)


def _kept(constraints: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return [
        each
        for each in constraints
        if each["type"] != "foreign_key" or _ask("foreignKey", to=each.get("to") or each.get("expression"))["keep"]
    ]


def _render_constraints(original: Callable[..., Any], raw_constraints: list[dict[str, Any]]) -> Any:
    return original(_kept(raw_constraints))


def _render_columns(original: Callable[..., Any], raw_columns: dict[str, dict[str, Any]]) -> Any:
    return original(
        {key: {**each, "constraints": _kept(each.get("constraints") or [])} for key, each in raw_columns.items()}
    )


def _build(original: Callable[..., Any], task: Any, *args: Any) -> Any:
    leftovers = channel.ask("review_guard", "leftovers")
    try:
        with _session(task) as render:
            _redirect(task, _ask("before", calls={"render": render}))
        leftovers = channel.ask("review_guard", "leftovers")
        result = original(task, *args)
        passed = [each.node.unique_id for each in task.node_results if each.status == "success"]
        with _session(task) as render:
            _ask("after", calls={"render": render}, passed=passed)
    except BaseException:
        with _session(task) as render:
            for request in leftovers:
                with contextlib.suppress(Exception):
                    render(request)
        raise
    return result


@contextlib.contextmanager
def _session(task: Any) -> Iterator[Callable[[Any], Any]]:
    adapter = get_adapter(task.config)
    any_macro = task.manifest.macros["macro.dbt.run_query"]
    context = generate_runtime_macro_context(any_macro, task.config, task.manifest, None)
    # A session and the build each make tables that the other's cache would not have.
    adapter.cache.clear()
    with _unwatched(), adapter.connection_named("dbt-ts review"):
        yield functools.partial(review_session.render, adapter, context)
    adapter.cache.clear()


def _redirect(task: Any, places: dict[str, Any]) -> None:
    nodes = task.manifest.nodes
    for unique_id, schema in places["schemas"].items():
        nodes[unique_id].schema = schema
        nodes[unique_id].relation_name = str(
            get_adapter(task.config).Relation.create_from(task.config, nodes[unique_id])
        )
    for unique_id, copy in places["copies"].items():
        nodes[unique_id].alias = copy["alias"]
        nodes[unique_id].relation_name = copy["relation"]
