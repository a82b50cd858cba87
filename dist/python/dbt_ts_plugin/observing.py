"""Notes what a node's Jinja asks of the adapter: the statements that it sends, and its other calls."""

from __future__ import annotations

import contextlib
import threading
from typing import Any, Callable, Dict, Iterator

from . import patch

Call = Dict[str, Any]

SENDING_METHODS = ("execute", "add_query")
SENDING_MACROS = ("statement", "run_query")
NAME_PARTS = ("database", "schema", "identifier")


class Notes:
    """What one node, or the project's hooks, did while it compiled or ran."""

    def __init__(self, running: bool) -> None:
        self.running = running
        self.calls: list[Call] = []
        self.macros: list[Any] = []
        self.in_adapter = False
        # The statement that dbt calls `main` has begun.
        self.built = False
        # A macro of the project or of a package took part in the materialization.
        self.custom = False


_local = threading.local()
_dbts_packages: set[str] = set()
# An ephemeral model is compiled once, for whichever node comes first.
_of_ephemeral: dict[str, list[Call]] = {}


def install() -> None:
    from dbt.clients.jinja import MacroGenerator
    from dbt.compilation import Compiler
    from dbt.context.providers import RuntimeDatabaseWrapper

    patch.require(MacroGenerator, "track_call")
    patch.require(Compiler, "_compile_code")
    patch.require(RuntimeDatabaseWrapper, "__getattr__")
    patch.wrap(MacroGenerator, "__call__", _call_macro)
    patch.wrap(Compiler, "_compile_code", _compile)
    patch.wrap(RuntimeDatabaseWrapper, "__getattr__", _adapter_member)


def begin(adapter: Any) -> None:
    from dbt.adapters.factory import get_adapter_package_names

    _dbts_packages.update(get_adapter_package_names(adapter.type()))


@contextlib.contextmanager
def taking_notes(running: bool = False) -> Iterator[Notes]:
    outer = current()
    _local.notes = notes = Notes(running)
    try:
        yield notes
    finally:
        _local.notes = outer


def current() -> Notes | None:
    return getattr(_local, "notes", None)


def calls_of_ephemerals(node: Any) -> list[Call]:
    return [call for cte in getattr(node, "extra_ctes", []) for call in _of_ephemeral.get(cte.id, [])]


def _compile(original: Callable[..., Any], compiler: Any, node: Any, *args: Any, **kwargs: Any) -> Any:
    if not node.is_ephemeral_model:
        return original(compiler, node, *args, **kwargs)
    with taking_notes() as notes:
        _of_ephemeral[node.unique_id] = notes.calls
        return original(compiler, node, *args, **kwargs)


def _call_macro(original: Callable[..., Any], generator: Any, *args: Any, **kwargs: Any) -> Any:
    notes = current()
    if notes is None or notes.in_adapter:
        return original(generator, *args, **kwargs)
    macro = generator.macro
    if macro.name == "statement" and (args[0] if args else kwargs.get("name")) == "main":
        notes.built = True
    if macro.package_name not in _dbts_packages and not _is_within(notes, "run_hooks"):
        notes.custom = True
    notes.macros.append(macro)
    try:
        return original(generator, *args, **kwargs)
    finally:
        notes.macros.pop()


def _adapter_member(original: Callable[..., Any], wrapper: Any, name: str) -> Any:
    member = original(wrapper, name)
    notes = current()
    if notes is None or notes.in_adapter or not _is_method(member):
        return member

    def noted(*args: Any, **kwargs: Any) -> Any:
        _note(notes, name, [*args, *kwargs.values()], kwargs)
        # What the adapter sends in its turn belongs to this call.
        was_in_adapter, notes.in_adapter = notes.in_adapter, True
        try:
            return member(*args, **kwargs)
        finally:
            notes.in_adapter = was_in_adapter

    return noted


def _is_method(member: Any) -> bool:
    return callable(member) and hasattr(member, "__self__")


def _note(notes: Notes, method: str, values: list[Any], named: dict[str, Any]) -> None:
    origin = _origin(notes)
    if method in SENDING_METHODS:
        # dbt's own statements hold only the node's SQL, unless one of the user's macros had a hand in them.
        if origin != "dbt" or notes.custom:
            sql = str(named.get("sql", values[0]))
            notes.calls.append({"origin": origin, "built": notes.built, "sql": sql})
    elif origin != "dbt":
        notes.calls.append(
            {"origin": origin, "built": notes.built, "method": method, "tables": _tables(method, values, named)}
        )


def _origin(notes: Notes) -> str:
    if _has_users_macro(notes):
        return "user"
    in_materialization = notes.running and not _is_within(notes, "run_hooks")
    return "dbt" if in_materialization or _is_within(notes, "is_incremental") else "user"


def _has_users_macro(notes: Notes) -> bool:
    """Whether the macro that asks is one of the project or of a package."""
    askers = [macro for macro in notes.macros if macro.name not in SENDING_MACROS]
    return bool(askers) and askers[-1].package_name not in _dbts_packages


def _is_within(notes: Notes, name: str) -> bool:
    return any(macro.name == name for macro in notes.macros)


def _tables(method: str, values: list[Any], named: dict[str, Any]) -> list[list[Any]]:
    """The relations that a call is about, each as its database, schema and identifier."""
    if method == "get_relation":
        given = {**dict(zip(NAME_PARTS, values)), **named}
        return [[given.get(part) for part in NAME_PARTS]]
    from dbt.adapters.base import BaseRelation

    relations = [value for value in values if isinstance(value, BaseRelation)]
    return [[relation.database, relation.schema, relation.identifier] for relation in relations]
