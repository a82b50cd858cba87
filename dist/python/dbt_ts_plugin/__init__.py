"""The part of dbt-ts that runs inside dbt, which imports every module on its path whose name starts with `dbt_`.

Each feature is a module here with a function `install()`. dbt-ts says which ones a call wants.
"""

from __future__ import annotations

import importlib
import os

from . import channel, lifeline


def _start() -> None:
    # A program that dbt starts in its turn must not take part.
    address = os.environ.pop("DBT_TS_PLUGIN_CHANNEL", None)
    if address is None:
        return
    channel.set_address(address)
    try:
        lifeline.hold(channel.connect())
    except OSError:
        raise SystemExit("dbt-ts started this run of dbt, and can no longer be reached.") from None

    from dbt.version import __version__

    for feature in channel.ask("plugin", "hello", {"dbtVersion": __version__}):
        problem = _install(feature)
        if not channel.ask("plugin", "installed", {"feature": feature, "problem": problem}):
            raise SystemExit(1)


def _install(feature: str) -> str | None:
    try:
        importlib.import_module(f"{__name__}.{feature}").install()
    except Exception as cause:
        return f"{type(cause).__name__}: {cause}"
    return None


_start()
