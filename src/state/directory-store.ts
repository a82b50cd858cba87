import { closeSync, fsyncSync, mkdirSync, openSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { fail } from "../diagnostics/diagnostic.ts";
import { WORK_DIR } from "../project/work-dir.ts";
import type { StateStore } from "./store.ts";

/** A writer holds the lock for milliseconds, so one this old was left by a killed process. */
const ABANDONED_LOCK_MS = 10_000;
const LOCK_RETRIES = { retries: 400, factor: 1.3, minTimeout: 5, maxTimeout: 150, randomize: true };

/** One file per document. Processes on one machine, or on one shared disk, may use it side by side. */
export function directoryStore(dir: string): StateStore {
  const description = `the directory ${dir}`;

  async function explained<T>(verb: string, work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (cause) {
      const { code, syscall, message } = cause as NodeJS.ErrnoException;
      if (syscall === undefined && code !== "ELOCKED") throw cause;
      return fail(
        `Cannot ${verb} the state in ${description}: ${message}`,
        code === "ENOSPC"
          ? "Free some space on that disk and run again. The state is as it was."
          : "Check that it is a directory that you may write to, or name another with --state-store.",
      );
    }
  }

  return {
    description,
    read: (name) => explained("read", async () => readIfPresent(join(dir, name))),
    update: (name, change) =>
      explained("write", async () => {
        const file = join(dir, name);
        const seen = readIfPresent(file);
        const wanted = change(seen);
        if (wanted === seen) return;

        makeStateFolder(dirname(file));
        const { lock } = (await import("proper-lockfile")).default;
        const release = await lock(file, { realpath: false, stale: ABANDONED_LOCK_MS, retries: LOCK_RETRIES });
        try {
          const current = readIfPresent(file);
          const next = current === seen ? wanted : change(current);
          if (next === undefined) rmSync(file, { force: true });
          else if (next !== current) replaceFile(file, next);
        } finally {
          await release();
        }
      }),
  };
}

/** Makes `dir`. Where it lies in a `.dbt-ts` folder, that folder keeps itself out of git. */
export function makeStateFolder(dir: string): void {
  mkdirSync(dir, { recursive: true });
  const parts = dir.split(sep);
  if (!parts.includes(WORK_DIR)) return;
  const ignoreFile = [...parts.slice(0, parts.lastIndexOf(WORK_DIR) + 1), ".gitignore"].join(sep);
  if (!readIfPresent(ignoreFile)) writeFileSync(ignoreFile, "*\n");
}

function readIfPresent(file: string): string | undefined {
  try {
    return readFileSync(file, "utf8");
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw cause;
  }
}

/** The lock makes one draft name enough, so a killed writer leaves no pile of them. */
function replaceFile(file: string, text: string): void {
  const draft = `${file}.draft`;
  try {
    const descriptor = openSync(draft, "w");
    try {
      writeFileSync(descriptor, text);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
