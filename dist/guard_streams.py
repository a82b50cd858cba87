"""Keeps the adapter from deleting a stream that this run will not make again, or that dbt did not make.

The adapter changes a model by deleting its stream, and first every pipeline that reads it, with that pipeline's stream.
"""

from __future__ import annotations

import copy
import functools
import json
from typing import Any, Callable, NoReturn
from urllib.parse import urlencode

from dbt.adapters.decodable.impl import DecodableAdapter
from dbt.exceptions import RuntimeException
from decodable.client.client import DecodableControlPlaneApiClient as Client

# The other end is list-streams.ts.
LIST_STREAMS = "dbt_ts_list_streams"

# The streams that this run makes again, and those of them that the user asked to have deleted.
_rebuilt: set[str] = set()
_asked: set[str] = set()
_has_every_page = True


def _wrap(owner: Any, name: str, wrapper: Callable[..., Any]) -> None:
    original = getattr(owner, name)

    # The adapter marks what macros may call with attributes.
    @functools.wraps(original)
    def wrapped(*args: Any, **kwargs: Any) -> Any:
        return wrapper(original, *args, **kwargs)

    setattr(owner, name, wrapped)


def _list_all(kind: str) -> Callable[..., Any]:
    """The adapter reads one page, and takes a pipeline that is not on it for a change."""

    def list_all(original: Callable[..., Any], client: Any) -> Any:
        global _has_every_page
        listing = original(client)
        seen = set()
        while listing.next_page_token and listing.next_page_token not in seen:
            seen.add(listing.next_page_token)
            # The adapter never asks for a second page. DataPM's client calls this `page_token`, and Decodable's own
            # name for it could not be confirmed, so both likely names are sent.
            query = urlencode(dict.fromkeys(("page_token", "start_page_token"), listing.next_page_token))
            url = f"{client.config.decodable_api_url()}/{kind}?{query}"
            page = client._parse_response(client._get_api_request(endpoint_url=url).json())
            if page.items and page.items[0] in listing.items:
                break
            listing.items += page.items
            listing.next_page_token = page.next_page_token
        _has_every_page = _has_every_page and not listing.next_page_token
        return listing

    return list_all


class _Account:
    """What the account holds now."""

    def __init__(self, adapter: Any) -> None:
        self.client = adapter._control_plane_client()
        self.streams = {stream["name"]: stream["id"] for stream in self.client.list_streams().items}
        self.pipelines = {pipeline["name"]: pipeline["id"] for pipeline in self.client.list_pipelines().items}
        self.sources: dict[str, set[str]] = {}

    def readers_of(self, name: str) -> list[str]:
        """The pipelines that go with a stream, at any distance."""
        found = [name]
        for stream in found:
            found += [each for each in self.pipelines if each not in found and self._reads(each, stream)]
        return found[1:]

    def _reads(self, pipeline: str, stream: str) -> bool:
        if pipeline not in self.sources:
            links = self.client.get_associated_streams(self.pipelines[pipeline]).items
            self.sources[pipeline] = {link["stream_id"] for link in links if link["is_source"]}
        return self.streams.get(stream) in self.sources[pipeline]

    def has_dbts_pipeline(self, name: str) -> bool:
        if name not in self.pipelines:
            return False
        description = self.client.get_pipeline_information(self.pipelines[name]).get("description")
        return bool(description == f"Pipeline for the '{name}' dbt model")

    def has_dbts_connection(self, name: str) -> bool:
        return any(
            each["name"] == name and each["connector"] == "rest" for each in self.client.list_connections().items
        )

    def obstacles(self, name: str, is_seed: bool = False) -> list[str]:
        """Why the stream may not be deleted. A seed's is only cleared, unless the user asks."""
        if name not in self.streams and name not in self.pipelines:
            return []
        if not _has_every_page:
            return [f"The stream {name} would be deleted, and Decodable did not list all that may read it."]
        if name not in _asked and not (self.has_dbts_connection if is_seed else self.has_dbts_pipeline)(name):
            writer = "connection" if is_seed else "pipeline"
            return [
                f"The stream {name} would lose its records, and has no {writer} that dbt made."
                f" If it is this project's, run: dbt-ts build --full-refresh --select {name}+"
            ]
        readers = [] if is_seed and name not in _asked else self.readers_of(name)
        return [
            f"Deleting the stream {name} would delete {reader} too, which this run does not make again."
            " Select it if it is this project's. Otherwise its owner must take it off that stream first."
            for reader in readers
            if reader not in _rebuilt or not (reader in _asked or self.has_dbts_pipeline(reader))
        ]


def _refuse(obstacles: list[str]) -> NoReturn:
    raise RuntimeException("\n".join(obstacles))


def _will_delete(task: Any, adapter: Any, account: _Account, node: Any) -> bool:
    if node.alias not in account.streams:
        return False
    if node.alias in _asked or node.resource_type == "seed":
        return node.alias in _asked
    try:
        sql = adapter.get_compiler().compile_node(copy.deepcopy(node), task.manifest, {}, write=False).compiled_code
        relation = adapter.Relation.create_from(task.config, node)
        return bool(adapter.has_changed(sql, relation, node.config.get("watermark"), node.config.get("primary_key")))
    except Exception:
        # Its SQL needs a stream or a column that this run has yet to make.
        return True
    finally:
        # dbt keeps the compiled node, and cannot compile that again.
        task.manifest.nodes[node.unique_id] = node


def _plan(task: Any, selected: set[str]) -> set[str]:
    """Adds the readers of each model that changes, or refuses the run before anything is written."""
    from dbt.adapters.factory import get_adapter

    adapter = get_adapter(task.config)
    nodes = [node for id, node in task.manifest.nodes.items() if id in selected]
    # The adapter is given a test's name in lower case.
    _rebuilt.update(name for node in nodes for name in (node.alias, node.alias.lower()))
    written = [node for node in nodes if node.resource_type in ("model", "seed")]
    refreshes = getattr(task.args, "full_refresh", False)
    _asked.update(
        node.alias for node in written if node.config.full_refresh or (node.config.full_refresh is None and refreshes)
    )
    models = {node.alias: node for node in task.manifest.nodes.values() if node.resource_type == "model"}
    with adapter.connection_named("dbt-ts"):
        account = _Account(adapter)
        deleted = [node for node in written if _will_delete(task, adapter, account, node)]
        readers = {name for node in deleted for name in account.readers_of(node.alias) if name in models}
        readers = readers if task.args.which in ("build", "run") else set()
        _rebuilt.update(readers)
        touched = [node for node in written if node in deleted or node.resource_type == "seed"]
        obstacles = [text for node in touched for text in account.obstacles(node.alias, node.resource_type == "seed")]
    if obstacles:
        _refuse(obstacles)
    return selected | {models[name].unique_id for name in readers}


def _get_graph_queue(original: Callable[..., Any], task: Any) -> Any:
    if task.args.which not in ("build", "run", "seed", "test"):
        return original(task)
    selector = task.get_node_selector()
    selected = _plan(task, set(selector.get_selected(task.get_selection_spec())))
    selector.get_selected = lambda _: selected
    return selector.get_graph_queue(task.get_selection_spec())


def _run_operation(original: Callable[..., Any], task: Any, *args: Any) -> Any:
    """The adapter's `cleanup` deletes what it names. The project's own operations are taken to mean their deletions."""
    if task.args.macro == LIST_STREAMS:
        return _list_streams(task)
    named = task._get_kwargs().get("list") if task.args.macro == "cleanup" else None
    _asked.update(node.alias for node in task.manifest.nodes.values() if named is None or node.alias in named)
    _rebuilt.update(_asked)
    return original(task, *args)


def _list_streams(task: Any) -> None:
    from dbt.adapters.factory import get_adapter

    adapter = get_adapter(task.config)
    with adapter.connection_named("dbt-ts"):
        account = _Account(adapter)
        writers = {*account.pipelines, *(each["name"] for each in account.client.list_connections().items)}
    print(LIST_STREAMS + json.dumps([name for name in account.streams if name in writers]), flush=True)


def _drop_relation(original: Callable[..., Any], adapter: Any, relation: Any) -> Any:
    """The last check, since a hook can drop a stream too, and the account can change during a run."""
    obstacles = _Account(adapter).obstacles(relation.render())
    return _refuse(obstacles) if obstacles else original(adapter, relation)


def _install() -> None:
    from dbt.task.run_operation import RunOperationTask
    from dbt.task.runnable import GraphRunnableTask

    for kind in ("streams", "pipelines", "connections"):
        _wrap(Client, f"list_{kind}", _list_all(kind))
    _wrap(DecodableAdapter, "drop_relation", _drop_relation)
    _wrap(GraphRunnableTask, "get_graph_queue", _get_graph_queue)
    _wrap(RunOperationTask, "_run_unsafe", _run_operation)


_install()
