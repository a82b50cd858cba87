"""Keeps one `dbt compile --inline` open, and renders Jinja in it for as long as dbt-ts sends some."""

from __future__ import annotations

import functools
from typing import Any, Callable

from dbt.clients.jinja import get_rendered
from dbt.context.providers import generate_runtime_model_context
from dbt.task.compile import CompileRunner

from . import channel, patch


def install() -> None:
    patch.wrap(CompileRunner, "execute", _serve)


def _serve(original: Callable[..., Any], runner: Any, node: Any, manifest: Any) -> Any:
    context = generate_runtime_model_context(node, runner.config, manifest)
    channel.ask("review_session", "open", calls={"render": functools.partial(render, runner.adapter, context)})
    return original(runner, node, manifest)


def render(adapter: Any, context: Any, request: dict[str, Any]) -> list[Any]:
    """Gives what the request's Jinja emits."""
    answers: list[Any] = []
    try:
        get_rendered(request["jinja"], {**context, "input": request["input"], "emit": answers.append})
    except Exception:
        channel.reconnect(adapter)
        raise
    return answers
