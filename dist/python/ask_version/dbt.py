"""Is imported in place of dbt, by the very Python that would run it, and says which packages that has."""

from __future__ import annotations

import json
import os
import re
import sys

packages: dict[str, str] = {}
for folder in filter(os.path.isdir, sys.path):
    for entry in sorted(os.listdir(folder)):
        found = re.fullmatch(r"(dbt(?:_\w+)?)-([^-]+).*\.(?:dist|egg)-info", entry)
        if found:
            packages.setdefault(found[1].replace("_", "-"), found[2])

print("dbt-ts-packages:" + json.dumps(packages), flush=True)
os._exit(0)
