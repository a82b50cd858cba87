import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import which from "which";

const DEBIAN_VERSIONS = "/usr/lib/postgresql";
const PASSWORD = "pg-pass-7c1e";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

function serverPrograms(): string {
  const debian = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS).sort().reverse() : [];
  const initdb =
    debian.map((version) => join(DEBIAN_VERSIONS, version, "bin", "initdb")).find(existsSync) ??
    which.sync("initdb", { nothrow: true });
  if (!initdb) throw new Error("This test needs a Postgres server. Install Debian's postgresql package.");
  return dirname(initdb);
}

/** A new server on loopback. Call `stop` in afterAll. `socketDir` also reaches it from another network namespace. */
export async function startPostgres() {
  const programs = serverPrograms();
  const dir = mkdtempSync(join(tmpdir(), "dbt-ts-postgres-"));
  // Postgres refuses to run as root.
  const user = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  if (user) chownSync(dir, user.uid, user.gid);
  const run = (program, ...words) => execFileSync(join(programs, program), words, { cwd: dir, stdio: "pipe", ...user });

  writeFileSync(join(dir, "password"), PASSWORD);
  run("initdb", ..."-D data -U analyst --pwfile password -A scram-sha-256 -E UTF8 --no-locale --no-sync".split(" "));
  // Another test may take a free port before the server does.
  async function listen(tries = 3): Promise<number> {
    const port = await freePort();
    const settings = `-p ${port} -k ${dir} -c listen_addresses=127.0.0.1 -c fsync=off -c jit=off -c timezone=UTC`;
    try {
      run("pg_ctl", "-D", "data", "-l", "log", "-w", "-t", "300", "-o", settings, "start");
      return port;
    } catch {
      if (tries > 1) return listen(tries - 1);
      throw new Error(`Postgres did not start:\n${readFileSync(join(dir, "log"), "utf8")}`);
    }
  }
  const port = await listen();

  const login = { host: "127.0.0.1", port, user: "analyst", password: PASSWORD, dbname: "postgres" };
  return {
    login,
    socketDir: dir,
    /** An output for profiles.yml. */
    output: (schema = "analytics") => ({ type: "postgres", ...login, schema, threads: 2 }),
    stop() {
      run("pg_ctl", "-D", "data", "-m", "immediate", "-w", "stop");
      rmSync(dir, { recursive: true, force: true });
    },
  };
}

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;
