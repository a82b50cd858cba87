"""Wraps methods of dbt's private classes."""

from __future__ import annotations

import functools
from typing import Any, Callable


def wrap(owner: Any, name: str, wrapper: Callable[..., Any]) -> None:
    """Has `wrapper(original, self, ...)` called in place of a method. Raises where dbt has no such method."""
    original = getattr(owner, name)

    @functools.wraps(original)
    def wrapped(*args: Any, **kwargs: Any) -> Any:
        return wrapper(original, *args, **kwargs)

    setattr(owner, name, wrapped)


def require(owner: Any, *names: str) -> None:
    """Raises unless all are there. Call it before the first `wrap`, so that no feature is half installed."""
    for name in names:
        getattr(owner, name)
