import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  fail
} from "./chunk-V2LZSF2H.js";

// src/github/client.ts
var clients = /* @__PURE__ */ new WeakMap();
async function withGitHub(github, purpose, work) {
  const client = clients.get(github) ?? import("./octokit-VB2ZI7WP.js").then(({ createOctokit }) => createOctokit(github));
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
  withGitHub,
  hasStatus,
  isRefusal,
  isOutage,
  unlessNotFound
};
