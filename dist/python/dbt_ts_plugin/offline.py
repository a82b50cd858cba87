"""`dbt compile` with no warehouse. dbt-ts answers what macros ask about tables, and a node that fails stops no other.

The other side is src/check/offline/answers.ts.
"""

from __future__ import annotations

import contextlib
import functools
import gc
import threading
from typing import Any, Callable

from . import channel, patch

# These go by a column's type only to choose its cast.
SAME_COLUMNS_FOR_ANY_TYPE = {"macro.dbt_utils.default__unpivot", "macro.dbt_utils.default__union_relations"}

_local = threading.local()


class _Render:
    """What one node's code has asked, while it is rendered."""

    def __init__(self, node: Any, first_sql: str | None = None) -> None:
        self.node = node
        # The SQL of the first build, where this render stands for a later one.
        self.first_sql = first_sql
        self.looked_for_itself = False
        self.queried = False
        self.types_read: dict[str, Any] = {}

    def ask(self, event: str, **data: Any) -> Any:
        return channel.ask("offline", event, {"id": self.node.unique_id, **data})

    def is_itself(self, database: Any, schema: Any, identifier: Any) -> bool:
        own = (self.node.database or database, self.node.schema, self.node.alias)
        return _key(database or own[0], schema, identifier) == _key(*own)


def install() -> None:
    from dbt.clients import jinja
    from dbt.compilation import Compiler
    from dbt.task import runnable
    from dbt.task.compile import CompileRunner

    patch.require(jinja, "MacroGenerator", "get_rendered")
    patch.require(Compiler, "_create_node_context")
    patch.require(runnable, "write_manifest")
    patch.wrap(CompileRunner, "compile", _compile)
    patch.wrap(jinja.MacroGenerator, "__call__", _call_macro)
    # dbt has written the manifest after parsing, and dbt-ts has all that a second one would add.
    patch.wrap(runnable, "write_manifest", lambda *_, **__: None)
    # Most of what dbt makes lives until it ends, so looking for garbage as often as Python does is a waste.
    gc.set_threshold(100_000, 50, 100)
    with contextlib.suppress(ImportError):
        _validate_once()


def _validate_once() -> None:
    """dbt holds each node's config against a schema several times, and most nodes have the same config."""
    from dbt_common.dataclass_schema import dbtClassMixin

    validate = dbtClassMixin.validate.__func__
    valid = set()

    def once(cls: Any, data: Any) -> None:
        key = (cls, repr(data))
        if key not in valid:
            validate(cls, data)
            valid.add(key)

    dbtClassMixin.validate = classmethod(once)


def _compile(original: Callable[..., Any], runner: Any, manifest: Any) -> Any:
    from dbt.clients.jinja import get_rendered

    node = runner.node
    wanted = _wanted()
    if not hasattr(node, "compiled_code") or (wanted is not None and node.unique_id not in wanted):
        return node
    _answer_for(runner.adapter)

    def later_build() -> Any:
        return get_rendered(node.raw_code, runner.compiler._create_node_context(node, manifest, {}), node)

    first = _Render(node)
    full = _observe(first, lambda: original(runner, manifest).compiled_code)
    has_later = first.looked_for_itself and "sql" in full and node.language == "sql"
    later = _observe(_Render(node, full["sql"]), later_build) if has_later else None
    first.ask("compiled", full=full, later=later)
    return node


def _observe(render: _Render, work: Callable[[], Any]) -> dict[str, Any]:
    _local.render = render
    try:
        sql = str(work())
    except Exception as cause:
        return {"queried": True} if render.queried else {"error": str(cause).strip() or type(cause).__name__}
    finally:
        _local.render = None
    # An adapter may take a failed query for an empty answer.
    return {"queried": True} if render.queried else {"sql": sql, "goesByTypes": _goes_by_types(render, sql)}


def _goes_by_types(render: _Render, sql: str) -> bool:
    """Whether a macro did more with columns' types than print them. Only the warehouse knows how it spells them."""
    text = sql.lower()
    read = render.types_read
    prints_types = any(str(column.data_type).lower() in text for column in read.values())
    return bool(read) and not (prints_types and all(name.lower() in text for name in read))


@functools.lru_cache(maxsize=None)
def _wanted() -> frozenset[str] | None:
    ids = channel.ask("offline", "wanted")
    return None if ids is None else frozenset(ids)


def _current() -> _Render | None:
    return getattr(_local, "render", None)


@functools.lru_cache(maxsize=None)
def _answer_for(adapter: Any) -> None:
    """Replaces the adapter's look-ups, and all of its ways to a connection."""
    check_schema_exists = adapter.check_schema_exists

    def get_relation(database: Any, schema: Any, identifier: Any, **_: Any) -> Any:
        render = _local.render
        is_itself = render.is_itself(database, schema, identifier)
        render.looked_for_itself |= is_itself
        if is_itself and render.first_sql is None:
            return None
        kind = render.ask("relation", name=[database, schema, identifier])
        return kind and adapter.Relation.create(
            database=database, schema=schema, identifier=identifier, type=kind, quote_policy=adapter.config.quoting
        )

    def get_columns_in_relation(relation: Any, *_: Any, **__: Any) -> list[Any]:
        render = _local.render
        name = [relation.database, relation.schema, relation.identifier]
        if not render.is_itself(*name):
            return _columns(adapter, render.ask("columns", name=name))
        render.looked_for_itself = True
        return [] if render.first_sql is None else get_column_schema_from_query(render.first_sql)

    def get_column_schema_from_query(sql: str) -> list[Any]:
        return _columns(adapter, _local.render.ask("queryColumns", sql=sql))

    def refuse(original: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        render = _current()
        if render is None:
            return original(*args, **kwargs)
        render.queried = True
        raise ConnectionError("This compile has no warehouse.")

    adapter.get_relation = get_relation
    adapter.get_columns_in_relation = get_columns_in_relation
    adapter.get_column_schema_from_query = get_column_schema_from_query
    adapter.check_schema_exists = lambda database, schema: (
        _local.render.ask("hasSchema", name=[database, schema]) or check_schema_exists(database, schema)
    )
    patch.wrap(adapter.connections, "get_thread_connection", refuse)
    patch.wrap(adapter.connections, "set_connection_name", refuse)


def _call_macro(original: Callable[..., Any], generator: Any, /, *args: Any, **kwargs: Any) -> Any:
    """Two of dbt's macros ask by a query of their own, and not through the adapter."""
    macro_id = generator.macro.unique_id if _current() else None
    if macro_id == "macro.dbt.get_columns_in_relation":
        return generator.context["adapter"].get_columns_in_relation(*args, *kwargs.values())
    if macro_id == "macro.dbt.get_columns_in_query":
        return [column["name"] for column in _local.render.ask("queryColumns", sql=str([*args, *kwargs.values()][0]))]
    if macro_id not in SAME_COLUMNS_FOR_ANY_TYPE:
        return original(generator, *args, **kwargs)
    read_before = dict(_local.render.types_read)
    sql = original(generator, *args, **kwargs)
    _local.render.types_read = read_before
    return sql


def _columns(adapter: Any, answers: list[dict[str, str]]) -> list[Any]:
    columns = []
    for answer in answers:
        try:
            column = adapter.Column.from_description(answer["name"], answer["type"])
        except Exception:
            column = adapter.Column(answer["name"], answer["type"])
        column.__class__ = _watched(column.__class__)
        columns.append(column)
    return columns


@functools.lru_cache(maxsize=None)
def _watched(column_class: Any) -> Any:
    """The same class, noting each column whose type is read."""

    def get(column: Any, name: str) -> Any:
        render = _current() if name == "dtype" else None
        if render is not None:
            render.types_read[column.column] = column
        return object.__getattribute__(column, name)

    return type(column_class.__name__, (column_class,), {"__getattribute__": get})


def _key(*parts: Any) -> list[str]:
    return [str(part).lower() for part in parts]
