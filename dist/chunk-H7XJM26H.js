import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  adapterFor,
  runProcess
} from "./chunk-GXF6SLN5.js";
import {
  callVersion,
  readsDotEnv
} from "./chunk-DHLYSMB2.js";
import {
  shortHash
} from "./chunk-YGGE4KMU.js";
import {
  varsFlag
} from "./chunk-2P5KV6KO.js";
import {
  makeScratchDir
} from "./chunk-U3UM44HA.js";
import {
  placeOf,
  readArtifact,
  writesRelation
} from "./chunk-KZ3V3SGZ.js";
import {
  dbtCommandOf,
  takeFlag
} from "./chunk-DAI7QX6V.js";
import {
  PROJECT_FILE
} from "./chunk-HUMPUNLU.js";
import {
  isDiagnostic
} from "./chunk-VWLFEIFB.js";
import {
  flagVariable
} from "./chunk-2BJ22MPD.js";
import {
  mappingAt,
  readYaml,
  valueAt
} from "./chunk-UIK7B5DA.js";
import {
  error,
  fail
} from "./chunk-V2LZSF2H.js";

// src/dbt/last-run.ts
import { existsSync } from "node:fs";
import { resolve } from "node:path";
function readLastRun(project, words) {
  const named = ["--state", "--target-path"].map((flag) => takeFlag(words, [flag], "one").values.at(-1)).find(Boolean);
  const file = resolve(project.dir, named ?? project.targetPath, "run_results.json");
  return existsSync(file) ? mappingAt(readArtifact(file), ["args"]) : void 0;
}

// src/dbt/target-schema.ts
import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
var PROFILES_FOLDER = "profiles-with-target-schema";
function writeProfileWithSchema(target, adapter, schema) {
  if (!/^[\p{L}\p{N}_$-]+$/u.test(schema)) {
    fail(`"${schema}" cannot be a target schema.`, "Use only letters, digits, underscores, hyphens and $.");
  }
  const field = adapter.schemaFields.find((name) => name in target.written) ?? adapter.schemaFields[0];
  const profiles = {
    config: valueAt(readYaml(target.profilesFile).data, ["config"]),
    [target.profileName]: { target: target.name, outputs: { [target.name]: { ...target.written, [field]: schema } } }
  };
  const dir = makeScratchDir(`${PROFILES_FOLDER}-${shortHash(schema, 8)}`);
  writeFileSync(join(dir, "profiles.yml"), JSON.stringify(profiles));
  return dir;
}
function checkRetry(project, words, targetSchema) {
  const last = readLastRun(project, words);
  if (last === void 0) return [];
  const lastFolder = basename(String(last.profiles_dir));
  const hadSchema = lastFolder.startsWith(PROFILES_FOLDER);
  if (targetSchema === void 0 ? !hadSchema : lastFolder.includes(shortHash(targetSchema, 8))) return [];
  const cause = "The run to retry built in another schema, so the rest would land apart from it.";
  return [error(cause, hadSchema ? "Give retry the same --target-schema." : "Leave --target-schema out, as it did.")];
}
function isWithinSchema(schema, targetSchema) {
  const name = schema.toLowerCase().split(".").at(-1) ?? "";
  return name === targetSchema.toLowerCase() || name.startsWith(`${targetSchema.toLowerCase()}_`);
}
function checkDestinations(nodes, project, adapter, targetSchema) {
  if (!adapter.schemaFields.includes("schema")) return [];
  return nodes.filter((node) => writesRelation(node) && !isWithinSchema(node.schema, targetSchema)).map(
    (node) => error(
      `${node.name} would be built in the schema "${node.schema}", outside the target schema "${targetSchema}".`,
      node.config.target_schema ? "Replace the snapshot's target_schema with schema, or leave it out of the selection." : "Have generate_schema_name start with target.schema, or leave the node out of the selection.",
      placeOf(node, project)
    )
  );
}

// src/dbt/bind.ts
import { dirname } from "node:path";

// src/dbt/target-flags.ts
import { join as join2 } from "node:path";
function targetFlags({ dir, env, options }, { profilesFile, profileName, name }) {
  const defaults = {
    profile: valueAt(readYaml(join2(dir, PROJECT_FILE)).data, ["profile"]),
    target: valueAt(readYaml(profilesFile).data, [profileName, "target"])
  };
  function flag(key, value) {
    const isGiven = (options[key] ?? flagVariable(env, key.toUpperCase())) !== void 0;
    return isGiven || defaults[key] !== value ? [`--${key}`, value] : [];
  }
  return [...flag("profile", profileName), ...flag("target", name)];
}

// src/dbt/bind.ts
function adapterOf(project) {
  const { target } = project;
  return isDiagnostic(target) ? adapterFor("duckdb") : adapterFor(target.type, { ...target.written, ...target.fields });
}
function bindDbt(installation, project, targetSchema) {
  const adapter = adapterOf(project);
  const target = isDiagnostic(project.target) ? void 0 : project.target;
  const profilesDir = target && (targetSchema === void 0 ? dirname(target.profilesFile) : writeProfileWithSchema(target, adapter, targetSchema));
  async function run(words, options = {}) {
    const prepared = await adapter.prepare?.(dbt, words);
    const namesTarget = target && (dbtCommandOf(words) !== "retry" || project.options.target !== void 0);
    const flags = [
      ...["--project-dir", project.dir],
      ...profilesDir === void 0 ? [] : ["--profiles-dir", profilesDir],
      ...namesTarget ? targetFlags(project, target) : [],
      ...varsFlag(project.options.vars),
      ...options.targetPath === void 0 ? [] : ["--target-path", options.targetPath]
    ];
    const { executable, version, log } = installation;
    const env = readsDotEnv(version) ? project.options.env : project.env;
    const output = options.output ?? "captured";
    return callVersion(
      version,
      project.dir,
      [...words, ...flags],
      (spoken, versionEnv) => runProcess(executable, spoken, {
        cwd: project.options.cwd,
        env: { PYTHONUNBUFFERED: "1", ...env, ...prepared, ...options.env, ...versionEnv },
        inherit: output === "terminal",
        onOutput: output === "captured" ? void 0 : (text, stream) => log.relay(text, output === "live" ? "stderr" : stream)
      })
    );
  }
  const dbt = {
    project,
    adapter,
    version: installation.version,
    targetSchema,
    run,
    rebind: async (other, otherSchema) => bindDbt(installation, other, otherSchema)
  };
  return dbt;
}

// src/project/texts-in.ts
function textsIn(value) {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

// src/github/client.ts
var clients = /* @__PURE__ */ new WeakMap();
async function withGitHub(github, purpose, work) {
  const client = clients.get(github) ?? import("./octokit-EOLBEZSP.js").then(({ createOctokit }) => createOctokit(github));
  clients.set(github, client);
  try {
    return await work(await client);
  } catch (cause) {
    const { name, message } = Object(cause);
    if (name === "GraphqlResponseError") fail(`Cannot ${purpose.goal}: ${message}`, "Run again.");
    if (!isRequestError(cause)) throw cause;
    const answer = cause.response ? `GitHub answered ${cause.status}` : `${github.apiUrl} gave no answer`;
    return fail(`Cannot ${purpose.goal}: ${answer} (${cause.message.trim()}).`, fixFor(cause, github, purpose));
  }
}
function hasStatus(cause, ...statuses) {
  return isRequestError(cause) && statuses.includes(cause.status);
}
function isRefusal(cause) {
  return hasStatus(cause, 403) && !isRateLimit(cause);
}
function isOutage(cause) {
  return isRequestError(cause) && cause.status >= 500;
}
async function unlessNotFound(request) {
  try {
    return await request;
  } catch (cause) {
    if (hasStatus(cause, 404)) return void 0;
    throw cause;
  }
}
function isRequestError(cause) {
  return cause?.name === "HttpError";
}
function isRateLimit({ status, message, response }) {
  return status === 429 || /rate limit/i.test(message) || response?.headers["x-ratelimit-remaining"] === "0";
}
function fixFor(cause, github, { permission, otherwise }) {
  if (isOutage(cause)) return "Run again once GitHub can be reached.";
  if (isRateLimit(cause)) return "Run again once the token's rate limit has reset.";
  if (cause.status === 401) return "The GitHub token is wrong or has expired. Give a valid one.";
  if (cause.status !== 403 && cause.status !== 404) return "Mend what GitHub names, and run again.";
  const grant = github.run ? `Give the job "${permission}" under permissions.` : `Use a token that has "${permission}" on ${github.owner}/${github.repo}.`;
  return otherwise ? `${grant} ${otherwise}` : grant;
}

export {
  textsIn,
  readLastRun,
  checkRetry,
  isWithinSchema,
  checkDestinations,
  adapterOf,
  bindDbt,
  withGitHub,
  hasStatus,
  isRefusal,
  isOutage,
  unlessNotFound
};
