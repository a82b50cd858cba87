import type { Dialect } from "./dialects/dialect.ts";
import { verbatim } from "./jinja.ts";

export interface StoredName {
  readonly warehouseName: string;
  /** `warehouseName` is exact. Otherwise it means what it means unquoted. */
  readonly quoted: boolean;
}

const PLAIN = /^[A-Za-z_][A-Za-z0-9_]*$/;

/** Whether it is one that people write unquoted, and expect in the warehouse's own case. */
export function isOrdinaryName(name: string): boolean {
  return /^[a-z0-9_]+$/.test(name);
}

/** The name that the warehouse stores for this one unquoted. Engines fold only ASCII letters. */
export function foldName(name: string, { names }: Dialect): string {
  if (names.fold === "lower") return name.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
  if (names.fold === "upper") return name.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
  return name;
}

/** The name in SQL, with quotes only where it would otherwise mean something else. */
export function identifier({ warehouseName, quoted }: StoredName, dialect: Dialect): string {
  const { quote, reserved } = dialect.names;
  const isPlain = PLAIN.test(warehouseName) && !reserved.has(warehouseName.toLowerCase());
  if (isPlain && (!quoted || foldName(warehouseName, dialect) === warehouseName)) return warehouseName;
  const exact = quoted ? warehouseName : foldName(warehouseName, dialect);
  return `${quote}${verbatim(dialect.names.escape?.(exact) ?? exact.replaceAll(quote, quote + quote))}${quote}`;
}

export function unquoted(warehouseName: string): StoredName {
  return { warehouseName, quoted: false };
}
