import { type LoadOptions, load, YAMLException } from "js-yaml";

export const MAX_VALUES = 5_000_000;
/** Each mend reads the text again. */
const MAX_MENDED_CHARACTERS = 200_000_000;

/**
 * What dbt's YAML 1.1 takes and js-yaml's 1.2 does not: the error that it gives, what stands in the line before and after
 * its place, and how to say the same in both. No mend adds a line.
 */
const MENDS: readonly [
  reason: RegExp,
  before: RegExp,
  after: RegExp,
  mended: (before: string, after: string) => string,
][] = [
  // {*key: 1}
  [/^unidentified alias/, /\*[\w-]+:$/, /^/, (before, after) => `${before.slice(0, -1)} :${after}`],
  // [a, -, b]
  [/^missed comma/, /(^|[\s,[{])$/, /^-[,\]}]/, (before, after) => `${before}"-"${after.slice(1)}`],
  // |# comment
  [/^a line break is expected/, /[|>][-+\d]*$/, /^#/, (before, after) => `${before} ${after}`],
];

/** Also gives the text as it was read in the end. Throws `YAMLException`. */
export function loadMended(written: string, options: LoadOptions): { data: unknown; text: string } {
  // `json` lets the last of two equal keys win, as it does in dbt.
  const all = { ...options, json: true, maxTotalMergeKeys: MAX_VALUES };
  let text = written;
  for (let read = 0; ; read += text.length) {
    try {
      return { data: load(text, all), text };
    } catch (cause) {
      const mended = cause instanceof YAMLException && read < MAX_MENDED_CHARACTERS && mend(text, cause);
      if (!mended) throw cause;
      text = mended;
    }
  }
}

function mend(text: string, { reason, mark }: YAMLException): string | undefined {
  if (mark === undefined) return undefined;
  const lineStart = mark.position - mark.column;
  const [before, after] = [text.slice(lineStart, mark.position), text.slice(mark.position)];
  const found = MENDS.find(([error, end, start]) => error.test(reason) && end.test(before) && start.test(after));
  return found && text.slice(0, lineStart) + found[3](before, after);
}
