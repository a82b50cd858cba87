import { mkdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { getExecOutput } from "@actions/exec";
import which from "which";
import { stringify } from "yaml";
import { dbtCommandOf } from "../../dbt/args.ts";
import type { Dbt } from "../../dbt/dbt.ts";
import { makeScratchDir } from "../../dbt/scratch.ts";
import { fail } from "../../diagnostics/diagnostic.ts";
import { requireTarget } from "../../project/load-project.ts";
import type { Env, Project } from "../../project/project.ts";
import { readYamlIfPresent, valueAt } from "../../project/yaml-file.ts";

const OFFLINE_COMMANDS: readonly string[] = ["clean", "deps", "init", "list", "ls", "parse"];
/** A token that lapses during a build can leave a stream deleted and not made again. */
const LEAST_MINUTES_LEFT = 15;
const HOW_TO_RENEW =
  "Set DECODABLE_REFRESH_TOKEN and put Decodable's CLI on PATH, or set DECODABLE_ACCESS_TOKEN to a new token.";

/** Private home folders, by what they were made from, so that one run renews its token once. */
const privateHomes = new Map<string, string>();

/** The adapter reads its token only from ~/.decodable/auth, and never renews it. */
export async function loginFor({ project }: Dbt, args: readonly string[]): Promise<Env> {
  if (OFFLINE_COMMANDS.includes(dbtCommandOf(args) ?? "")) return {};
  const { fields } = requireTarget(project);
  const profile = String(fields.profile_name ?? fields.profile);
  const ownHome = project.env.HOME ?? homedir();
  const privateHome = privateHomeFor(project.env, profile, String(fields.account_name ?? fields.account));
  const home = privateHome ?? ownHome;

  let problem = tokenProblem(home, profile);
  if (problem !== undefined && readToken(home, profile, "refresh_token") !== undefined) {
    await renew(project, home, profile, problem);
    problem = tokenProblem(home, profile);
  }
  if (problem !== undefined)
    fail(problem, privateHome ? HOW_TO_RENEW : `Run decodable login. In a workflow: ${HOW_TO_RENEW}`);
  // Python looks under the home folder for a dbt that pip installed with --user.
  const PYTHONUSERBASE = project.env.PYTHONUSERBASE ?? join(ownHome, ".local");
  return privateHome === undefined ? {} : { HOME: home, USERPROFILE: home, PYTHONUSERBASE };
}

function privateHomeFor(env: Env, profile: string, account: string): string | undefined {
  const tokens = {
    access_token: env.DECODABLE_ACCESS_TOKEN?.trim() || undefined,
    refresh_token: env.DECODABLE_REFRESH_TOKEN?.trim() || undefined,
  };
  if (tokens.access_token === undefined && tokens.refresh_token === undefined) return undefined;
  const files = {
    auth: stringify({ version: "1.0.0", tokens: { [profile]: tokens } }),
    config: stringify({ version: "1.0.0", "active-profile": profile, profiles: { [profile]: { account } } }),
  };
  const key = files.auth + files.config;
  let home = privateHomes.get(key);
  if (home === undefined) {
    home = makeScratchDir("decodable-home");
    mkdirSync(join(home, ".decodable"));
    for (const [name, text] of Object.entries(files))
      writeFileSync(join(home, ".decodable", name), text, { mode: 0o600 });
    privateHomes.set(key, home);
  }
  return home;
}

function readToken(home: string, profile: string, kind: "access_token" | "refresh_token"): string | undefined {
  const token = valueAt(readYamlIfPresent(join(home, ".decodable", "auth"))?.data, ["tokens", profile, kind]);
  return typeof token === "string" && token !== "" ? token : undefined;
}

function tokenProblem(home: string, profile: string): string | undefined {
  const token = readToken(home, profile, "access_token");
  if (token === undefined) return `There is no Decodable access token for the profile "${profile}".`;
  // A JSON web token. Decodable judges any other kind.
  const claims = Buffer.from(token.split(".")[1] ?? "", "base64url").toString();
  const expiry = Number(claims.match(/"exp"\s*:\s*(\d+)/)?.[1] ?? Number.POSITIVE_INFINITY) * 1000;
  if (expiry > Date.now() + LEAST_MINUTES_LEFT * 60_000) return undefined;
  const when = new Date(expiry).toISOString().replace(".000", "");
  return expiry <= Date.now()
    ? `The Decodable access token expired at ${when}.`
    : `The Decodable access token expires at ${when}, which a build may outlast.`;
}

/** The CLI renews the token in the auth file before any command that needs one. */
async function renew(project: Project, home: string, profile: string, problem: string): Promise<void> {
  const cli = which.sync("decodable", { path: project.env.PATH, nothrow: true });
  if (cli === null) {
    fail(`${problem} Only Decodable's CLI can use the refresh token, and it is not on PATH.`, "Install it first.");
  }
  const { exitCode, stderr } = await getExecOutput(`"${cli}"`, ["stream", "list"], {
    env: { ...project.env, HOME: home, USERPROFILE: home, DECODABLE_PROFILE: profile } as Record<string, string>,
    input: Buffer.alloc(0),
    silent: true,
    ignoreReturnCode: true,
  });
  if (exitCode !== 0) {
    fail(
      `Decodable's CLI could not renew the access token: ${stderr.trim()}`,
      "Log in again, and store what decodable token refresh prints as DECODABLE_REFRESH_TOKEN.",
    );
  }
}
