"""With this folder first on PYTHONPATH, dbt's launcher finds our `dbt.cli`, and all else where it was."""

from pkgutil import extend_path

__path__ = extend_path(__path__, __name__)
