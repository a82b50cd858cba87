#!/usr/bin/env node
import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  Secrets,
  gitHubFromEnvironment,
  runCommand
} from "./chunk-E33SJLQ2.js";
import "./chunk-ZEWFDS2P.js";
import "./chunk-XFZAOERV.js";
import {
  package_default
} from "./chunk-XF3VADI4.js";
import {
  abridged,
  diagnosticsText
} from "./chunk-ABN7DUKI.js";
import {
  printable
} from "./chunk-YUIQM44Y.js";
import "./chunk-VI5VTHYJ.js";
import "./chunk-2P5KV6KO.js";
import "./chunk-AMXBSRGI.js";
import "./chunk-DAI7QX6V.js";
import {
  flagVariable
} from "./chunk-2BJ22MPD.js";
import "./chunk-GDNGTRW2.js";
import "./chunk-UIK7B5DA.js";
import "./chunk-DE2BVKDR.js";
import "./chunk-V2LZSF2H.js";
import "./chunk-ZGHNSVHA.js";

// src/cli/terminal.ts
function openTerminal(secrets) {
  const relayed = [];
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {
  });
  function withoutRepeats(diagnostics) {
    const shown = printable(relayed.join(""));
    const wasShown = ({ cause }) => shown.includes(cause.trim().replace(/.*\n\s*/s, ""));
    return diagnostics.map((diagnostic) => wasShown(diagnostic) ? abridged(diagnostic) : diagnostic);
  }
  return {
    sharesTerminal: true,
    info: (line) => console.error(printable(secrets.redact(line))),
    relay(text, stream = "stderr") {
      const redacted = secrets.redact(text);
      relayed.push(redacted);
      process[stream].write(redacted);
    },
    print({ view, details, diagnostics, summary }, cwd) {
      const text = view?.text(details).trimEnd();
      if (text) console.log(printable(text));
      if (diagnostics.length > 0) {
        const gap = text && process.stdout.isTTY || relayed.length > 0 ? "\n" : "";
        console.error(`${gap}${diagnosticsText(withoutRepeats(diagnostics), cwd, takesColour(process.stderr))}
`);
      }
      if (summary) console.error(printable(summary.replace(/^(Stopped by \d+ errors?):.*/, "$1.")));
    }
  };
}
function withColourChoice(env) {
  const leftToDbt = flagVariable(env, "USE_COLORS") !== void 0 || [process.stdout, process.stderr].every(takesColour);
  return leftToDbt ? env : { ...env, DBT_USE_COLORS: "false" };
}
function takesColour(stream) {
  const { FORCE_COLOR = "" } = process.env;
  return stream.isTTY ? stream.hasColors() : !["", "0", "false"].includes(FORCE_COLOR);
}

// src/cli/main.ts
var words = process.argv.slice(2);
if (words.length === 1 && ["--version", "-V", "-v"].includes(words[0] ?? "")) {
  console.log(`dbt-ts ${package_default.version}`);
} else {
  const cwd = process.cwd();
  const secrets = new Secrets();
  const log = openTerminal(secrets);
  const github = gitHubFromEnvironment(process.env);
  if (github) secrets.add(github.token);
  const host = {
    cwd,
    env: withColourChoice(process.env),
    log,
    secrets,
    unattended: false,
    github: github && { ...github, notify: log.info }
  };
  const result = await runCommand(words, host);
  log.print(result, cwd);
  process.exitCode = result.exitCode;
}
