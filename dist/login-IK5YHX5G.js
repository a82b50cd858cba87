import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  makeScratchDir
} from "./chunk-DBKUMNQB.js";
import "./chunk-7ZJZJWMC.js";
import {
  require_lib
} from "./chunk-MUGUNYFR.js";
import {
  getExecOutput
} from "./chunk-KS7E6U5D.js";
import {
  dbtCommandOf
} from "./chunk-YG6EAOKM.js";
import {
  requireTarget
} from "./chunk-LVV3G5XE.js";
import "./chunk-F3Z3OFYY.js";
import "./chunk-NKK2XNBV.js";
import "./chunk-QQFWYXSH.js";
import "./chunk-GDNGTRW2.js";
import {
  readYamlIfPresent,
  require_dist,
  valueAt
} from "./chunk-TTE6TXZZ.js";
import "./chunk-VE7AZKXN.js";
import {
  fail
} from "./chunk-V2LZSF2H.js";
import {
  __toESM
} from "./chunk-ZGHNSVHA.js";

// src/warehouses/decodable/login.ts
import { mkdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
var import_which = __toESM(require_lib(), 1);
var import_yaml = __toESM(require_dist(), 1);
var OFFLINE_COMMANDS = ["clean", "deps", "init", "list", "ls", "parse"];
var LEAST_MINUTES_LEFT = 15;
var HOW_TO_RENEW = "Set DECODABLE_REFRESH_TOKEN and put Decodable's CLI on PATH, or set DECODABLE_ACCESS_TOKEN to a new token.";
var privateHomes = /* @__PURE__ */ new Map();
async function loginFor({ project }, args) {
  if (OFFLINE_COMMANDS.includes(dbtCommandOf(args) ?? "")) return {};
  const { fields } = requireTarget(project);
  const profile = String(fields.profile_name ?? fields.profile);
  const ownHome = project.env.HOME ?? homedir();
  const privateHome = privateHomeFor(project.env, profile, String(fields.account_name ?? fields.account));
  const home = privateHome ?? ownHome;
  let problem = tokenProblem(home, profile);
  if (problem !== void 0 && readToken(home, profile, "refresh_token") !== void 0) {
    await renew(project, home, profile, problem);
    problem = tokenProblem(home, profile);
  }
  if (problem !== void 0)
    fail(problem, privateHome ? HOW_TO_RENEW : `Run decodable login. In a workflow: ${HOW_TO_RENEW}`);
  const PYTHONUSERBASE = project.env.PYTHONUSERBASE ?? join(ownHome, ".local");
  return privateHome === void 0 ? {} : { HOME: home, USERPROFILE: home, PYTHONUSERBASE };
}
function privateHomeFor(env, profile, account) {
  const tokens = {
    access_token: env.DECODABLE_ACCESS_TOKEN?.trim() || void 0,
    refresh_token: env.DECODABLE_REFRESH_TOKEN?.trim() || void 0
  };
  if (tokens.access_token === void 0 && tokens.refresh_token === void 0) return void 0;
  const files = {
    auth: (0, import_yaml.stringify)({ version: "1.0.0", tokens: { [profile]: tokens } }),
    config: (0, import_yaml.stringify)({ version: "1.0.0", "active-profile": profile, profiles: { [profile]: { account } } })
  };
  const key = files.auth + files.config;
  let home = privateHomes.get(key);
  if (home === void 0) {
    home = makeScratchDir("decodable-home");
    mkdirSync(join(home, ".decodable"));
    for (const [name, text] of Object.entries(files))
      writeFileSync(join(home, ".decodable", name), text, { mode: 384 });
    privateHomes.set(key, home);
  }
  return home;
}
function readToken(home, profile, kind) {
  const token = valueAt(readYamlIfPresent(join(home, ".decodable", "auth"))?.data, ["tokens", profile, kind]);
  return typeof token === "string" && token !== "" ? token : void 0;
}
function tokenProblem(home, profile) {
  const token = readToken(home, profile, "access_token");
  if (token === void 0) return `There is no Decodable access token for the profile "${profile}".`;
  const claims = Buffer.from(token.split(".")[1] ?? "", "base64url").toString();
  const expiry = Number(claims.match(/"exp"\s*:\s*(\d+)/)?.[1] ?? Number.POSITIVE_INFINITY) * 1e3;
  if (expiry > Date.now() + LEAST_MINUTES_LEFT * 6e4) return void 0;
  const when = new Date(expiry).toISOString().replace(".000", "");
  return expiry <= Date.now() ? `The Decodable access token expired at ${when}.` : `The Decodable access token expires at ${when}, which a build may outlast.`;
}
async function renew(project, home, profile, problem) {
  const cli = import_which.default.sync("decodable", { path: project.env.PATH, nothrow: true });
  if (cli === null) {
    fail(`${problem} Only Decodable's CLI can use the refresh token, and it is not on PATH.`, "Install it first.");
  }
  const { exitCode, stderr } = await getExecOutput(`"${cli}"`, ["stream", "list"], {
    env: { ...project.env, HOME: home, USERPROFILE: home, DECODABLE_PROFILE: profile },
    input: Buffer.alloc(0),
    silent: true,
    ignoreReturnCode: true
  });
  if (exitCode !== 0) {
    fail(
      `Decodable's CLI could not renew the access token: ${stderr.trim()}`,
      "Log in again, and store what decodable token refresh prints as DECODABLE_REFRESH_TOKEN."
    );
  }
}
export {
  loginFor
};
