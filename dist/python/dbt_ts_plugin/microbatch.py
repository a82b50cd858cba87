"""Starts each microbatch model where its last window ended. dbt alone goes back from now, and so leaves holes."""

from __future__ import annotations

from datetime import datetime, timezone
from typing import Any, Callable

from . import channel, patch


def install() -> None:
    from dbt.materializations.incremental.microbatch import MicrobatchBuilder
    from dbt.task.run import RunTask

    patch.require(MicrobatchBuilder, "build_start_time", "build_end_time", "offset_timestamp", "truncate_timestamp")
    patch.require(RunTask, "after_run")
    patch.wrap(MicrobatchBuilder, "build_end_time", _end)
    patch.wrap(MicrobatchBuilder, "build_start_time", _start)
    patch.wrap(RunTask, "after_run", _after_run)


def _ask(event: str, data: Any = None) -> Any:
    return channel.ask("microbatch", event, data)


def _time(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, timezone.utc)


def _end(original: Callable[..., Any], builder: Any) -> Any:
    now = _ask("now")
    if now is not None:
        builder.default_end_time = _time(now)
    return original(builder)


def _start(original: Callable[..., Any], builder: Any, end: Any) -> Any:
    from dbt.flags import get_flags

    start = original(builder, end)
    # A backfill, a sample and an empty build say nothing of how far the model has come.
    if builder.event_time_start or builder.event_time_end or getattr(get_flags(), "EMPTY", False):
        return start
    model, config = builder.model.unique_id, builder.model.config
    last_end = _ask("lastEnd", model) if builder.is_incremental else None
    if last_end is not None:
        # The last batch of that window was not over yet, so it is built again even with no lookback.
        resumed = builder.offset_timestamp(_time(last_end), config.batch_size, -max(config.lookback, 1))
        start = min(start, max(resumed, builder.truncate_timestamp(config.begin, config.batch_size)))
    _ask("window", {"id": model, "start": start.timestamp(), "end": end.timestamp(), "resumes": last_end is not None})
    return start


def _after_run(original: Callable[..., Any], task: Any, adapter: Any, results: Any) -> Any:
    batched = [result for result in results if getattr(result, "batch_results", None) is not None]
    if batched:
        _ask("ended", [_outcome(result) for result in batched])
    return original(task, adapter, results)


def _outcome(result: Any) -> dict[str, Any]:
    return {
        "id": result.node.unique_id,
        "succeeded": result.status == "success",
        "wrote": bool(result.batch_results.successful),
    }
