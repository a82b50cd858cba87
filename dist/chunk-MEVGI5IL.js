import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);

// src/dbt/quoted-values/log-filter.ts
import { stripVTControlCharacters } from "node:util";
var ENTRY = /^(?:\d\d:\d\d:\d\d(?:\.\d+)? +(?:\[\w+ *\] \[[^\]]*\]: )?|(?= *(?:Succeeded|Failed|Passed|Skipped) +\[|====|Finished '))/;
var ANSWER = /^(?:dbt-ts-|\{"unique_id")/;
var EVENT = /^\{"(?:data": ?\{|record_type":")/;
var SUMS_UP = /^\s*(?:(?:Batch )?\d+ of \d+ |Done\. |Completed with |Finished |=+ |\[WARNING\])/;
var NAMES_FILE = /^\s*(?:compiled [Cc]ode at \S+|(?:Database|Runtime) Error in \w+ \S+ \([^()]+\))$/;
var STARTS_REPEATS = /^(?:Completed with |Exited because |\[ERROR\]: in |Failure in )/;
var NO_ERROR = /^\s*(?:$|Got \d+ result|\[WARNING\]|Warning in |See test failures)/;
var HEADING = /^\s*(?:[\w.]*\s?(?:Error|Exception)\b|\[?error\]?[: ]|Traceback )/;
var NAMES_ERROR = /error\b|exception\b|\btraceback\b|\bfatal\b/i;
var ABOUT_FILES = /^\s*(?:Compilation|Parsing|Dependency) Error\b/;
function filterLog(hide, from = "outside") {
  let state = from;
  let repeats = false;
  function holdsError(text, startsEntry) {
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
    let message = "";
    function pass(text) {
      result += (message && hide(message.replace(/\r?\n$/, "")) + (message.endsWith("\n") ? "\n" : "")) + text;
      message = "";
    }
    for (const line of lines.split(/(?<=\n)/)) {
      const plain = stripVTControlCharacters(line);
      const start = plain.match(ENTRY)?.[0];
      const text = plain.slice(start?.length);
      if (start !== void 0) {
        repeats &&= !text.startsWith("Done. ");
        state = repeats && !NO_ERROR.test(text) ? "announced" : "outside";
        repeats ||= STARTS_REPEATS.test(text);
      }
      if (EVENT.test(plain)) pass(hideInEvent(plain, hide));
      else if (ANSWER.test(plain) || !holdsError(text.trimEnd(), start !== void 0)) pass(line);
      else {
        if (start !== void 0) pass(start);
        message += text;
      }
    }
    pass("");
    return result;
  };
}
function hideInEvent(line, hide) {
  if (!NAMES_ERROR.test(line)) return line;
  const field = /("(?:msg|base_msg|message|exc|exc_info|stack_trace|error|exception|body)": ?)("(?:[^"\\]|\\.)*")/g;
  return line.replace(field, (_, key, text) => key + JSON.stringify(hide(JSON.parse(text))));
}
function hideInMessage(message, hide) {
  return filterLog(hide, "announced")(message);
}

export {
  filterLog,
  hideInMessage
};
