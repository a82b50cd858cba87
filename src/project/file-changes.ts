import {
  chmodSync,
  chownSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fail } from "../diagnostics/diagnostic.ts";
import { whileReading } from "./text-file.ts";

/** Undefined stands for no file. */
export interface FileChange {
  readonly file: string;
  readonly before: string | undefined;
  readonly after: string | undefined;
}

// dbt passes over dot-files. The process id tells a killed run's leftovers from those of one that is still at work.
const STAGED_FILE = /^\.dbt-ts-(\d+)-\d+\.tmp$/;

export function readIfPresent(file: string): string | undefined {
  // Asked first because a thrown error costs far more than a read.
  return existsSync(file) ? whileReading(file, () => readFileSync(file, "utf8")) : undefined;
}

/** Writes one of the user's files as `applyChanges` does. */
export function writeWhole(file: string, text: string): void {
  applyChanges([{ file, before: readIfPresent(file), after: text }]);
}

/**
 * Makes all the changes or none, and any folder that they need. A file keeps its mode, owner and links. New text is
 * first written in full beside its file, where a full disk or a missing permission shows, and then renamed into
 * place, so that a killed run leaves each file either old or new.
 */
export function applyChanges(changes: readonly FileChange[]): void {
  const steps: Step[] = [];
  const done: FileChange[] = [];
  const folders = new Set<string>();
  let current = "";
  try {
    for (const change of changes) {
      current = change.file;
      const step = planStep(change, steps.length);
      const dir = dirname(step.file);
      if (!folders.has(dir)) prepareFolder(dir);
      folders.add(dir);
      steps.push(step);
    }
    // Only now, since a folder that goes by two names is cleared twice.
    for (const step of steps) {
      current = step.file;
      stage(step);
    }
    // Removals go first: where the disk ignores case, orders.sql may be taking the place of Orders.sql.
    for (const step of steps.sort((a, b) => Number(a.after !== undefined) - Number(b.after !== undefined))) {
      current = step.file;
      putInPlace(step);
      done.push(step);
    }
  } catch (thrown) {
    for (const { staged } of steps) rmSync(staged, { force: true });
    for (const change of done.reverse()) undo(change);
    failToWrite(current, thrown);
  }
}

/** A change whose `file` is past any link, unless it is a removal. */
interface Step extends FileChange {
  readonly staged: string;
  readonly old: Stats | undefined;
}

function planStep(change: FileChange, index: number): Step {
  const { file, after } = change;
  const old = lstatSync(file, { throwIfNoEntry: false });
  if (after !== undefined && old?.isSymbolicLink())
    return planStep({ ...change, file: resolve(realpathSync(dirname(file)), readlinkSync(file)) }, index);
  return { ...change, old, staged: join(dirname(file), `.dbt-ts-${process.pid}-${index}.tmp`) };
}

function stage({ staged, after, old }: Step): void {
  if (after === undefined) return;
  // Made with the old mode, so that a private file's text is never open to others.
  writeFileSync(staged, after, { mode: old?.mode, flag: "wx" });
  if (old === undefined) return;
  try {
    chownSync(staged, old.uid, old.gid);
  } catch {
    // Only root can give a file away, and some disks have no owners.
  }
  chmodSync(staged, old.mode);
}

function putInPlace({ file, staged, after, old }: Step): void {
  if (after === undefined) rmSync(file, { force: true });
  else if (old?.isFile() && old.nlink > 1) {
    // A rename would part the file from its other names. The staged copy has shown that there is room.
    rmSync(staged);
    writeFileSync(file, after);
  } else renameSync(staged, file);
}

function undo({ file, before }: FileChange): void {
  if (before === undefined) rmSync(file, { force: true });
  else writeFileSync(file, before);
}

/** Makes it, or clears what a killed run left in it. */
function prepareFolder(dir: string): void {
  mkdirSync(dir, { recursive: true });
  for (const name of readdirSync(dir)) {
    const owner = STAGED_FILE.exec(name)?.[1];
    if (owner !== undefined && !isAnotherLiveProcess(Number(owner))) rmSync(join(dir, name), { force: true });
  }
}

function isAnotherLiveProcess(id: number): boolean {
  try {
    return id !== process.pid && process.kill(id, 0);
  } catch (thrown) {
    return (thrown as NodeJS.ErrnoException).code === "EPERM";
  }
}

const NO_ROOM = ["there is no room on the disk", "Free some space and run again."] as const;
const NOT_ALLOWED = ["permission is denied", "Give this user access to the file and its folder."] as const;
const FILE_PROBLEMS: Readonly<Record<string, readonly [cause: string, fix: string]>> = {
  ENOSPC: NO_ROOM,
  EDQUOT: NO_ROOM,
  EFBIG: NO_ROOM,
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EROFS: ["the disk is read-only", "Run on a copy of the project that can be written."],
};

function failToWrite(file: string, thrown: unknown): never {
  const { code = "", message } = thrown as NodeJS.ErrnoException;
  const [cause, fix] = FILE_PROBLEMS[code] ?? [message, "Check the file and its folder, and run again."];
  return fail(`Cannot write this file: ${cause}.`, fix, { file });
}
