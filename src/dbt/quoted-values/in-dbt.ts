import { DbtCallError, type DbtThread, type PluginFeature } from "../plugin/feature.ts";
import type { runProcess } from "../process.ts";
import { filterLog, type Hide, hideInMessage } from "./log-filter.ts";

/** `run`, with values hidden in what it relays and in what it gives. */
export function hidingInOutput(run: typeof runProcess, hide: Hide): typeof runProcess {
  return async (executable, args, options) => {
    const filters = { stdout: filterLog(hide), stderr: filterLog(hide) };
    const { onOutput } = options;
    const result = await run(executable, args, {
      ...options,
      onOutput: onOutput && ((text, stream) => onOutput(filters[stream](text), stream)),
    });
    return { ...result, stdout: filterLog(hide)(result.stdout), stderr: filterLog(hide)(result.stderr) };
  };
}

/** `feature`, with values hidden in the errors of its queries and calls. */
export function hidingInCalls(feature: PluginFeature, hide: Hide): PluginFeature {
  function rethrow(cause: unknown): never {
    if (!(cause instanceof DbtCallError) || cause.dbtHasEnded) throw cause;
    throw new DbtCallError(hideInMessage(cause.message, hide));
  }
  const hiding = (thread: DbtThread): DbtThread => ({
    ...thread,
    query: (sql) => thread.query(sql).catch(rethrow),
    call: <Result>(name: string, argument?: unknown) => thread.call<Result>(name, argument).catch(rethrow),
  });
  const handlers = Object.entries(feature.handlers).map(([event, handler]) => [
    event,
    (data: never, thread: DbtThread): unknown => handler(data, hiding(thread)),
  ]);
  return { ...feature, handlers: Object.fromEntries(handlers) };
}
