"""Lets dbt-ts see each statement of a review's build before it is sent, and has chosen nodes build on copies."""

from __future__ import annotations

import functools
from typing import Any, Callable

from dbt.adapters.factory import AdapterContainer
from dbt.task.runnable import GraphRunnableTask
from dbt_common.events.contextvars import get_node_info
from dbt_common.exceptions import DbtRuntimeError

from . import channel, patch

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


def install() -> None:
    patch.require(AdapterContainer, "register_adapter", "lookup_adapter")
    patch.require(GraphRunnableTask, "_runtime_initialize")
    patch.wrap(AdapterContainer, "register_adapter", _guard_adapter)
    patch.wrap(GraphRunnableTask, "_runtime_initialize", _use_copies)


def _guard_adapter(original: Callable[..., Any], container: Any, config: Any, *args: Any, **kwargs: Any) -> Any:
    result = original(container, config, *args, **kwargs)
    adapter = container.lookup_adapter(config.credentials.type)
    if "execute" in vars(adapter):
        return result
    wrappers: dict[str, Callable[..., Any]] = {
        "execute": _send,
        "add_query": _send,
        "render_raw_columns_constraints": _render_columns,
        "render_raw_model_constraints": _render_constraints,
        **{name: functools.partial(_change, *where) for name, where in CHANGING.items()},
    }
    for name, wrapper in wrappers.items():
        if hasattr(adapter, name):
            patch.wrap(adapter, name, wrapper)
    return result


def _ask(event: str, **data: Any) -> Any:
    answer = channel.ask("review_guard", event, {"nodeId": get_node_info().get("unique_id"), **data})
    if "refusal" in answer:
        raise DbtRuntimeError(answer["refusal"])
    return answer


def _send(original: Callable[..., Any], sql: str, *args: Any, **kwargs: Any) -> Any:
    return original(_ask("statement", sql=str(sql)).get("instead", sql), *args, **kwargs)


def _change(index: int, name: str, original: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
    relation = args[index] if index < len(args) else kwargs[name]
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


def _use_copies(original: Callable[..., Any], task: Any) -> Any:
    for unique_id, copy in channel.ask("review_guard", "copies").items():
        node = task.manifest.nodes[unique_id]
        node.alias = copy["alias"]
        node.relation_name = copy["relation"]
    return original(task)
