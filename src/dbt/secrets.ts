const MASK = "***";
/** Shorter lines of a secret, such as the braces of a JSON key file, give nothing away. */
const SHORTEST_SECRET_LINE = 4;
/** A shorter secret in another letter case is more likely a word of its own. */
const SHORTEST_FOLDED_SECRET = 9;
/** These hold the product's own words and paths, which a password such as "pass" or "dbt" must not break. */
const OWN_WORD_KEYS: ReadonlySet<string> = new Set([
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
  "setting",
]);

/** The values that must not leave the machine, and their removal. */
export class Secrets {
  readonly #forms = new Set<string>();
  readonly #onAdd: ((form: string) => void) | undefined;
  #pattern: RegExp | undefined;

  /** `onAdd` hears of each new spelling, so that a host can mask its log. */
  constructor(onAdd?: (form: string) => void) {
    this.#onAdd = onAdd;
  }

  add(secret: string): void {
    for (const form of spellings(secret)) {
      if (this.#forms.has(form)) continue;
      this.#forms.add(form);
      this.#pattern = undefined;
      this.#onAdd?.(form);
    }
  }

  redact(text: string): string {
    if (this.#forms.size === 0) return text;
    this.#pattern ??= new RegExp(
      [...this.#forms]
        .sort((a, b) => b.length - a.length)
        .map((form) => form.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"))
        .join("|"),
      "g",
    );
    return text.replace(this.#pattern, MASK);
  }

  /** A copy of plain data with every text redacted. */
  redactAll<T>(data: T): T {
    if (this.#forms.size === 0 || data === undefined) return data;
    return JSON.parse(JSON.stringify(data), (key: string, value: unknown) =>
      typeof value === "string" && !OWN_WORD_KEYS.has(key) ? this.redact(value) : value,
    );
  }
}

/** How a secret may appear: whole, line by line, in the letter case of a name in a warehouse, and as SQL, JSON, a URL or base64 writes it. */
function spellings(secret: string): string[] {
  const whole = secret.trim();
  if (whole === "") return [];
  const lines = whole.split(/\r?\n/).map((line) => line.trim());
  return [
    whole,
    ...lines.filter((line) => line.length >= SHORTEST_SECRET_LINE),
    ...(whole.length >= SHORTEST_FOLDED_SECRET ? [whole.toLowerCase(), whole.toUpperCase()] : []),
    whole.replaceAll("'", "''"),
    whole.replace(/['\\]/g, "\\$&"),
    JSON.stringify(whole).slice(1, -1),
    encodeURIComponent(whole),
    Buffer.from(whole).toString("base64"),
  ];
}

/** The values of the vars that dbt takes for secrets, by their names. Those of a package lie one level down. */
export function secretVars(vars: object, isSecret = false): string[] {
  return Object.entries(vars).flatMap(([name, value]) => {
    const hides = isSecret || name.startsWith("DBT_ENV_SECRET");
    if (typeof value === "object") return secretVars(value ?? {}, hides);
    return hides ? [String(value)] : [];
  });
}
