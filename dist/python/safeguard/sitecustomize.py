"""Runs a file as soon as a module has been imported. Python imports this one when it starts.

dbt's own plugins load only after the profile, and not at all in dbt 1.3. A file that fails stops the import.
"""

from __future__ import annotations

import importlib.machinery
import importlib.util
import os
import sys
from types import ModuleType
from typing import Any


def _run(spec: Any) -> None:
    spec.loader.exec_module(importlib.util.module_from_spec(spec))


class _Finder:
    def find_spec(self, name: str, *_: Any) -> Any:
        if name != os.environ["DBT_TS_SAFEGUARD_AFTER"]:
            return None
        sys.meta_path.remove(self)
        spec: Any = importlib.util.find_spec(name)
        if spec is None:
            return None
        load = spec.loader.exec_module

        def load_and_guard(module: ModuleType) -> None:
            load(module)
            _run(importlib.util.spec_from_file_location("safeguard", os.environ["DBT_TS_SAFEGUARD"]))

        spec.loader.exec_module = load_and_guard
        return spec


sys.meta_path.insert(0, _Finder())

# This module has taken the place of any other of its name.
_here = os.path.realpath(os.path.dirname(__file__))
_other = importlib.machinery.PathFinder.find_spec(__name__, [dir for dir in sys.path if os.path.realpath(dir) != _here])
if _other is not None:
    _run(_other)
