import type { Log } from "../dbt/log.ts";
import type { Secrets } from "../dbt/secrets.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { flagVariable } from "../project/environment.ts";
import type { Env } from "../project/project.ts";
import { abridged, diagnosticsText } from "../report/diagnostics.ts";
import { printable } from "../report/text.ts";
import type { Result } from "../workspace/result.ts";

export interface Terminal extends Log {
  print(result: Result, cwd: string): void;
}

/** Progress goes to standard error, so that a result can be piped. */
export function openTerminal(secrets: Secrets): Terminal {
  const relayed: string[] = [];
  // A reader that has gone, such as `head`, must not end a build halfway.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

  function withoutRepeats(diagnostics: readonly Diagnostic[]): Diagnostic[] {
    const shown = printable(relayed.join(""));
    // Our words stand at the start of a cause, so its end tells whether it was dbt's.
    const wasShown = ({ cause }: Diagnostic): boolean => shown.includes(cause.trim().replace(/.*\n\s*/s, ""));
    return diagnostics.map((diagnostic) => (wasShown(diagnostic) ? abridged(diagnostic) : diagnostic));
  }

  return {
    sharesTerminal: true,
    info: (line) => console.error(printable(secrets.redact(line))),
    relay(text: string, stream: "stdout" | "stderr" = "stderr"): void {
      const redacted = secrets.redact(text);
      relayed.push(redacted);
      process[stream].write(redacted);
    },
    print({ view, details, diagnostics, summary }: Result, cwd: string): void {
      const text = view?.text(details).trimEnd();
      if (text) console.log(printable(text));
      if (diagnostics.length > 0) {
        const gap = (text && process.stdout.isTTY) || relayed.length > 0 ? "\n" : "";
        console.error(`${gap}${diagnosticsText(withoutRepeats(diagnostics), cwd, takesColour(process.stderr))}\n`);
      }
      // The first error's words are for an alert. Here they stand just above.
      if (summary) console.error(printable(summary.replace(/^(Stopped by \d+ errors?):.*/, "$1.")));
    },
  };
}

/** dbt colours its log wherever that goes, and has never heard of NO_COLOR. Its own setting still wins. */
export function withColourChoice(env: Env): Env {
  const leftToDbt =
    flagVariable(env, "USE_COLORS") !== undefined || [process.stdout, process.stderr].every(takesColour);
  return leftToDbt ? env : { ...env, DBT_USE_COLORS: "false" };
}

function takesColour(stream: NodeJS.WriteStream): boolean {
  const { FORCE_COLOR = "" } = process.env;
  return stream.isTTY ? stream.hasColors() : !["", "0", "false"].includes(FORCE_COLOR);
}
