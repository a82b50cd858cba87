"""Lets dbt-ts reword each statement that may drop with `cascade`, since two of those can deadlock."""

from __future__ import annotations

import contextlib
from typing import Any, Callable

from . import channel, patch


def install() -> None:
    from dbt.adapters.sql import SQLConnectionManager

    # Other features watch the adapter, which is above this, and so see dbt's own words.
    patch.wrap(SQLConnectionManager, "execute", _execute)


def _execute(original: Callable[..., Any], connections: Any, sql: str, *args: Any, **kwargs: Any) -> Any:
    if "cascade" in sql.lower():
        # A review drops its copies also once dbt-ts is gone.
        with contextlib.suppress(channel.DbtTsError, OSError):
            sql = channel.ask("cascades", "statement", sql)
    return original(connections, sql, *args, **kwargs)
