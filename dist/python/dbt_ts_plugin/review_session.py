"""Keeps one `dbt compile --inline` open, and renders Jinja in it for as long as dbt-ts sends some."""

from __future__ import annotations

from typing import Any, Callable

from dbt.clients.jinja import get_rendered
from dbt.context.providers import generate_runtime_model_context
from dbt.task.compile import CompileRunner

from . import channel, patch


def install() -> None:
    patch.wrap(CompileRunner, "execute", _serve)


def _serve(original: Callable[..., Any], runner: Any, node: Any, manifest: Any) -> Any:
    context = generate_runtime_model_context(node, runner.config, manifest)

    def render(request: dict[str, Any]) -> list[Any]:
        answers: list[Any] = []
        try:
            get_rendered(request["jinja"], {**context, "input": request["input"], "emit": answers.append}, node)
        except Exception:
            channel.reconnect(runner.adapter)
            raise
        return answers

    channel.ask("review_session", "open", calls={"render": render})
    return original(runner, node, manifest)
