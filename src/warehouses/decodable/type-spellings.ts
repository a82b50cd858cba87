/** The types that the adapter's parser takes, letter for letter. */
const PLAIN_TYPE = new RegExp(
  `^(${[
    "STRING|BYTES|BOOLEAN|TINYINT|SMALLINT|INT|BIGINT|FLOAT|DOUBLE|DATE|INTERVAL|MULTISET",
    String.raw`(CHAR|VARCHAR|BINARY|VARBINARY|TIME|TIMESTAMP_LTZ)\(\d+\)`,
    String.raw`(DECIMAL|DEC|NUMERIC)(\(\d+(, \d+)?\))?`,
    String.raw`TIMESTAMP\(\d+\)( (WITH|WITHOUT|WITH LOCAL) TIME ZONE)?`,
  ].join("|")})$`,
);
const WRAPPED_TYPES: readonly RegExp[] = [
  /^(.*) NOT NULL$/,
  /^ARRAY<(.*)>$/,
  /^(.*) ARRAY$/,
  /^MAP<(.*), (.*)>$/,
  /^(.*) PRIMARY KEY$/,
];

const USUAL_MEANINGS: readonly (readonly [RegExp, string])[] = [
  [/\bINTEGER\b/g, "INT"],
  [/\bBOOL\b/g, "BOOLEAN"],
  [/\bDOUBLE PRECISION\b/g, "DOUBLE"],
  [/\b(TEXT|VARCHAR)\b(?!\()/g, "STRING"],
  [/\b(TIME|TIMESTAMP|TIMESTAMP_LTZ)\b(?!\(| ZONE)/g, "$1(3)"],
  [/\bTIMESTAMPTZ\b/g, "TIMESTAMP_LTZ(3)"],
];

export function isKnownType(type: string): boolean {
  return PLAIN_TYPE.test(type) || WRAPPED_TYPES.some((pattern) => type.match(pattern)?.slice(1).every(isKnownType));
}

/** The spelling that the adapter takes for what `type` usually means, if there is one. */
export function respell(type: string): string | undefined {
  const tidy = type
    .trim()
    .toUpperCase()
    .replace(/\s*([(<])\s*|\s+([)>])/g, "$1$2")
    .replace(/\s*,\s*/g, ", ");
  const spelled = USUAL_MEANINGS.reduce((text, [pattern, meaning]) => text.replace(pattern, meaning), tidy);
  return isKnownType(spelled) ? spelled : undefined;
}
