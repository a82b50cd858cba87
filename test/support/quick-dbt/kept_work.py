"""Results that depend only on a text and on the installed packages, kept in one file for each environment."""

import atexit
import dataclasses
import functools
import gc
import io
import json
import marshal
import os
import pickle
import re
import sys
import sysconfig

MACRO = re.compile(r"end(macro|materialization|test)\b")
RANDOM_NAME = re.compile(r"[0-9a-f]{32}")

# Installing a package, or editing this file, starts a new one.
STAMP = (os.stat(sysconfig.get_path("purelib")).st_mtime_ns, __loader__.get_data(__file__))
FILE = os.path.join(sys.prefix, "kept-work")


def read():
    try:
        with open(FILE, "rb") as file:
            stamp, results = marshal.loads(file.read())
    except FileNotFoundError:
        return {}
    return results if stamp == STAMP else {}


kept = read()
added = {}


@atexit.register
def write():
    # Of two writers at once one loses, and its work is done again.
    if added:
        with open(f"{FILE}.{os.getpid()}", "wb") as file:
            file.write(marshal.dumps((STAMP, {**read(), **added})))
        os.replace(file.name, FILE)


def recall(key, work, dump=marshal.dumps, load=marshal.loads):
    if key not in kept:
        kept[key] = added[key] = dump(work())
    return load(kept[key])


def run_generated(text, *namespaces):
    code = text if RANDOM_NAME.search(text) else recall(text, lambda: compile(text, "<string>", "exec"))
    exec(code, *namespaces)


def keep_generated_methods(builder):
    builder.exec = run_generated


def keep_schemas(module):
    build = module.dbtClassMixin.json_schema.__func__

    @functools.lru_cache
    def json_schema(cls):
        installed = getattr(sys.modules[cls.__module__], "__file__", "").startswith(sys.prefix)
        key = ("schema", cls.__module__, cls.__qualname__)
        return recall(key, lambda: build(cls), pickle.dumps, pickle.loads) if installed else build(cls)

    module.dbtClassMixin.json_schema = classmethod(json_schema)


def keep_macros(module):
    parse, compile_template = module.Environment.parse, module.Environment.compile

    def is_macro(source):
        return isinstance(source, str) and MACRO.search(source)

    def kept_parse(jinja, source, name=None, filename=None):
        if name or filename or not is_macro(source):
            return parse(jinja, source, name, filename)

        # Each node of the tree points to its Jinja environment, which is left out and put back.
        def dump(tree):
            pickler = pickle.Pickler(data := io.BytesIO())
            pickler.persistent_id = lambda value: 0 if value is jinja else None
            pickler.dump(tree)
            return data.getvalue()

        def load(data):
            unpickler = pickle.Unpickler(io.BytesIO(data))
            unpickler.persistent_load = [jinja].__getitem__
            return unpickler.load()

        return recall(("tree", type(jinja).__name__, source), lambda: parse(jinja, source), dump, load)

    def kept_compile(jinja, source, *args, **options):
        if args or options or not is_macro(source):
            return compile_template(jinja, source, *args, **options)
        return recall(("code", type(jinja).__name__, source), lambda: compile_template(jinja, source))

    module.Environment.parse, module.Environment.compile = kept_parse, kept_compile


dataclasses.exec = run_generated
# Nearly all that dbt makes lives to its end, so a search for garbage finds little, and the one at exit is no use.
gc.set_threshold(1_000_000)
atexit.register(gc.freeze)
# The same text, by the encoder that is written in C.
json.dump = lambda value, file, **options: file.write(json.dumps(value, **options))
