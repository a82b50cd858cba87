#!/usr/bin/env node
import packageJson from "../../package.json" with { type: "json" };
import { runCommand } from "../commands/run-command.ts";
import { Secrets } from "../dbt/secrets.ts";
import { gitHubFromEnvironment } from "../github/context.ts";
import { environmentOf } from "../project/environment.ts";
import { openTerminal, withColourChoice } from "./terminal.ts";

const args = process.argv.slice(2);
if (args.length === 1 && ["--version", "-V", "-v"].includes(args[0] ?? "")) {
  console.log(`dbt-ts ${packageJson.version}`);
} else {
  const cwd = process.cwd();
  const secrets = new Secrets();
  const log = openTerminal(secrets);
  const github = gitHubFromEnvironment(process.env);
  if (github) secrets.add(github.token);
  const host = {
    cwd,
    env: withColourChoice(environmentOf(process.env)),
    log,
    secrets,
    unattended: false,
    github: github && { ...github, notify: log.info },
  };
  const result = await runCommand(args, host);
  log.print(result, cwd);
  process.exitCode = result.exitCode;
}
