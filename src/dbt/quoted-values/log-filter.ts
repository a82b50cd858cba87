import { stripVTControlCharacters } from "node:util";

export type Hide = (message: string) => string;
/** Of an error. Where one is `announced`, its first line is next. */
type State = "outside" | "announced" | "inside";

/** dbt starts each entry of its log with the time. dbt 2 starts one with a node's status, or a rule. */
const ENTRY =
  /^(?:\d\d:\d\d:\d\d(?:\.\d+)? +(?:\[\w+ *\] \[[^\]]*\]: )?|(?= *(?:Succeeded|Failed|Passed|Skipped) +\[|====|Finished '))/;
/** Lines that dbt-ts asked dbt to print. They can come in the middle of another thread's error. */
const ANSWER = /^(?:dbt-ts-|\{"unique_id")/;
/** A line of `--log-format json`, or of dbt 2's `otel`. */
const EVENT = /^\{"(?:data": ?\{|record_type":")/;
const SUMS_UP = /^\s*(?:(?:Batch )?\d+ of \d+ |Done\. |Completed with |Finished |=+ |\[WARNING\])/;
const NAMES_FILE = /^\s*(?:compiled [Cc]ode at \S+|(?:Database|Runtime) Error in \w+ \S+ \([^()]+\))$/;
/** From here to `Done.` dbt repeats each node's message, and an exception that it did not expect has no heading. */
const STARTS_REPEATS = /^(?:Completed with |Exited because |\[ERROR\]: in |Failure in )/;
const NO_ERROR = /^\s*(?:$|Got \d+ result|\[WARNING\]|Warning in |See test failures)/;
const HEADING = /^\s*(?:[\w.]*\s?(?:Error|Exception)\b|\[?error\]?[: ]|Traceback )/;
const NAMES_ERROR = /error\b|exception\b|\btraceback\b|\bfatal\b/i;
/** These are about the project's files, unless they hold another error. */
const ABOUT_FILES = /^\s*(?:Compilation|Parsing|Dependency) Error\b/;

/**
 * Hides values in the errors of dbt's output, and leaves the rest as it is. It is given whole lines in their order.
 * An error runs from its heading, or an entry that names one, to the next entry of the log.
 */
export function filterLog(hide: Hide, from: State = "outside"): (lines: string) => string {
  let state = from;
  let repeats = false;

  function holdsError(text: string, startsEntry: boolean): boolean {
    const namesError = startsEntry ? NAMES_ERROR.test(text) && !SUMS_UP.test(text) : HEADING.test(text);
    if (ABOUT_FILES.test(text) && state !== "inside") state = "outside";
    else if (state === "outside" && /^Encountered an error/.test(text)) state = "announced";
    else if (state === "announced" || namesError) {
      state = "inside";
    }
    return state !== "outside" && !NAMES_FILE.test(text);
  }

  return (lines) => {
    let result = "";
    // The lines of one message are hidden together, since a value can run over several.
    let message = "";
    function pass(text: string): void {
      result += (message && hide(message.replace(/\r?\n$/, "")) + (message.endsWith("\n") ? "\n" : "")) + text;
      message = "";
    }
    for (const line of lines.split(/(?<=\n)/)) {
      const plain = stripVTControlCharacters(line);
      const start = plain.match(ENTRY)?.[0];
      const text = plain.slice(start?.length);
      if (start !== undefined) {
        repeats &&= !text.startsWith("Done. ");
        state = repeats && !NO_ERROR.test(text) ? "announced" : "outside";
        repeats ||= STARTS_REPEATS.test(text);
      }
      if (EVENT.test(plain)) pass(hideInEvent(plain, hide));
      else if (ANSWER.test(plain) || !holdsError(text.trimEnd(), start !== undefined)) pass(line);
      else {
        if (start !== undefined) pass(start);
        message += text;
      }
    }
    pass("");
    return result;
  };
}

/** An event holds its message several times, and with no heading. */
function hideInEvent(line: string, hide: Hide): string {
  if (!NAMES_ERROR.test(line)) return line;
  const field = /("(?:msg|base_msg|message|exc|exc_info|stack_trace|error|exception|body)": ?)("(?:[^"\\]|\\.)*")/g;
  return line.replace(field, (_, key: string, text: string) => key + JSON.stringify(hide(JSON.parse(text))));
}

/** The message of a node that failed, as it stands in dbt's results. */
export function hideInMessage(message: string, hide: Hide): string {
  return filterLog(hide, "announced")(message);
}
