import { appendFileSync, rmSync, statfsSync } from "node:fs";
import { cliFile, pathWithDbt, type RunOptions, start } from "./cli.ts";
import { folder, tempDir } from "./project.ts";

/**
 * A file system of a few megabytes that a test can fill. It is mounted in a namespace of its own, so it has two paths:
 * `dir` for the programs that `start` runs, and `files.dir` for the test itself. Call `close` at the end.
 */
export async function openSmallDisk(megabytes = 4) {
  const dir = tempDir();
  const script = `mount -t tmpfs -o size=${megabytes}m tmpfs "$0" && echo mounted && exec sleep 86400`;
  const holder = start("setpriv", ["--pdeathsig", "KILL", "unshare", "-rm", "sh", "-c", script, dir], { cwd: dir });
  await holder.waitFor(/mounted\n/).catch((cause) => {
    throw new Error(`This test needs unshare and nsenter (Debian: util-linux), and user namespaces. ${cause.message}`);
  });
  const files = folder(`/proc/${holder.child.pid}/root${dir}`);
  const enter = ["--target", String(holder.child.pid), "--user", "--mount", "--preserve-credentials"];

  /** Starts a program that sees the disk at `dir`. `cwd` may lie on the disk. */
  const startInside = (program: string, words: string[], { cwd, ...options }: RunOptions) =>
    start("nsenter", [...enter, "env", "--chdir", cwd, program, ...words], { ...options, cwd: dir });

  return {
    dir,
    files,
    start: startInside,
    /** Runs dist/cli.js to its end, with the shared dbt on PATH unless `env` has a PATH. */
    async runCli(words: string[], options: RunOptions) {
      const env = { PATH: options.env?.PATH ?? (await pathWithDbt()), ...options.env };
      return startInside(process.execPath, [cliFile, ...words], { ...options, env }).finished;
    },
    /** Takes all the room but `spareBytes`. Room comes in pages, of 4 KiB on most machines. */
    fill(spareBytes = 0) {
      const { bavail, bsize } = statfsSync(files.dir);
      appendFileSync(files.path("ballast"), Buffer.alloc(bavail * bsize - spareBytes));
    },
    free: () => rmSync(files.path("ballast")),
    async close() {
      holder.child.kill("SIGKILL");
      await holder.finished;
    },
  };
}
