"""Opens the adapter with no project, and answers probes. The other end is src/dbt/plugin/adapter-alone.ts."""

from __future__ import annotations

import functools
import importlib
import multiprocessing
import os
from types import SimpleNamespace
from typing import Any

from dbt_ts_plugin import channel, probing


def cli() -> None:
    adapter = _open(**channel.ask("probing", "target"))
    try:
        channel.ask("probing", "ready", calls={"answer": functools.partial(probing.answer_all, adapter)})
    finally:
        adapter.cleanup_connections()


def _open(kind: str, fields: dict[str, Any], project: str, folder: str) -> Any:
    # As for dbt, a path in the profile starts at the project.
    os.chdir(folder)
    importlib.import_module("dbt_common.context").set_invocation_context(os.environ)
    plugin = importlib.import_module(f"dbt.adapters.{kind}").Plugin
    written = plugin.credentials.translate_aliases(fields)
    plugin.credentials.validate(written)
    config = SimpleNamespace(
        credentials=plugin.credentials.from_dict(written),
        project_name=project,
        threads=1,
        flags={},
        quoting={},
        cli_vars={},
        query_comment=None,
        log_cache_events=False,
    )
    return plugin.adapter(config, multiprocessing.get_context("spawn"))
