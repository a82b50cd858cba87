import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);

// src/dbt/secrets.ts
var MASK = "***";
var SHORTEST_SECRET_LINE = 4;
var SHORTEST_FOLDED_SECRET = 9;
var OWN_WORD_KEYS = /* @__PURE__ */ new Set([
  "status",
  "severity",
  "kind",
  "resourceType",
  "file",
  "effect",
  "part",
  "sourceReason",
  "refreshReason",
  "reach",
  "startedFrom",
  "setting"
]);
var Secrets = class {
  #forms = /* @__PURE__ */ new Set();
  #onAdd;
  #pattern;
  /** `onAdd` hears of each new spelling, so that a host can mask its log. */
  constructor(onAdd) {
    this.#onAdd = onAdd;
  }
  add(secret) {
    for (const form of spellings(secret)) {
      if (this.#forms.has(form)) continue;
      this.#forms.add(form);
      this.#pattern = void 0;
      this.#onAdd?.(form);
    }
  }
  redact(text) {
    if (this.#forms.size === 0) return text;
    this.#pattern ??= new RegExp(
      [...this.#forms].sort((a, b) => b.length - a.length).map((form) => form.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|"),
      "g"
    );
    return text.replace(this.#pattern, MASK);
  }
  /** A copy of plain data with every text redacted. */
  redactAll(data) {
    if (this.#forms.size === 0 || data === void 0) return data;
    return JSON.parse(
      JSON.stringify(data),
      (key, value) => typeof value === "string" && !OWN_WORD_KEYS.has(key) ? this.redact(value) : value
    );
  }
};
function spellings(secret) {
  const whole = secret.trim();
  if (whole === "") return [];
  const lines = whole.split(/\r?\n/).map((line) => line.trim());
  return [
    whole,
    ...lines.filter((line) => line.length >= SHORTEST_SECRET_LINE),
    ...whole.length >= SHORTEST_FOLDED_SECRET ? [whole.toLowerCase(), whole.toUpperCase()] : [],
    whole.replaceAll("'", "''"),
    whole.replace(/['\\]/g, "\\$&"),
    JSON.stringify(whole).slice(1, -1),
    encodeURIComponent(whole),
    Buffer.from(whole).toString("base64")
  ];
}
function secretVars(vars, isSecret = false) {
  return Object.entries(vars).flatMap(([name, value]) => {
    const hides = isSecret || name.startsWith("DBT_ENV_SECRET");
    if (typeof value === "object") return secretVars(value ?? {}, hides);
    return hides ? [String(value)] : [];
  });
}

export {
  Secrets,
  secretVars
};
