"""Halves the cost of each start of dbt in the tests. Python imports this when it starts: see ../python.ts.

Every start turns the same texts into the same code: dbt's 500 macros, and the methods and JSON schemas of its 900
classes. This keeps those results on disk, as Python does for modules. dbt still starts as a new process, and reads
and runs all that it otherwise would. Nothing happens in a Python that does not import dbt.
"""

import sys
from importlib.machinery import PathFinder


class Finder:
    """Calls a function of kept_work as soon as the module that it concerns has been imported."""

    waiting = {
        "mashumaro.core.meta.code.builder": "keep_generated_methods",
        "mashumaro.core.meta.builder": "keep_generated_methods",  # Under dbt 1.3.
        "jinja2.environment": "keep_macros",
        "dbt_common.dataclass_schema": "keep_schemas",
    }

    def find_spec(self, name, path=None, target=None):
        if name not in self.waiting or "dbt" not in sys.modules:
            return None
        import kept_work

        spec = PathFinder.find_spec(name, path)
        if spec is None:
            return None
        load = spec.loader.exec_module

        def load_and_change(module):
            load(module)
            getattr(kept_work, self.waiting[name])(module)

        spec.loader.exec_module = load_and_change
        return spec


sys.meta_path.insert(0, Finder())
