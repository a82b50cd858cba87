import { expect, test } from "@jest/globals";
import { seeded } from "./seeded.ts";
import { buildPlainly, createWarehouse, drop, type Node, rowsOf, write } from "./simulation.ts";
import { Killed, openStandIn } from "./stand-in.ts";

const SEQUENCES = Number(process.env.SEQUENCES ?? 20);
const STEPS = 12;
const SOURCES = ["a", "b", "c"];
const KINDS = ["table", "table", "view", "view", "view", "ephemeral", "incremental", "snapshot", "seed"];

/** In a tame project every input can be seen, so a run with no change must build nothing. */
function randomProject(random, tame: boolean) {
  const nodes: Node[] = [];
  for (let index = 0; index < 10; index += 1) {
    const kind = random.pick(tame ? KINDS : [...KINDS, "append"]);
    const candidates = [...SOURCES, ...nodes.filter((node) => node.kind !== "test").map(({ name }) => name)];
    const parents = kind === "seed" ? [] : random.shuffle(candidates.slice(-6)).slice(0, 1 + random.below(2));
    const reads = random.pick([
      "macro",
      "var",
      "day",
      ...(tame ? [] : ["clock", "table"]),
      ...Array(7).fill(undefined),
    ]);
    nodes.push({
      name: `n${index}`,
      kind,
      parents,
      edits: 0,
      keysOnly: random.chance(30),
      reads: kind === "seed" ? undefined : reads,
    });
    if (random.chance(25)) nodes.push({ name: `t${index}`, kind: "test", parents: [`n${index}`], edits: 0 });
  }
  return { nodes, macroEdits: 0, rate: 1 };
}

function contentsOf(warehouse, names: Iterable<string>) {
  const contents = (name) => {
    try {
      return JSON.stringify(rowsOf(warehouse, name));
    } catch {
      return "unreadable";
    }
  };
  return Object.fromEntries([...names].map((name) => [name, contents(name)]));
}

async function playSequence(seed: number, seen: Map<string, number>) {
  const random = seeded(seed);
  const tame = seed % 2 === 0;
  const project = randomProject(random, tame);
  const rows = () => [1, 2, 3].map((id) => ({ id, at: 10 * id, value: "v" }));
  const evidence = { exact: random.chance(60), cascades: random.chance(25) };
  const ours = createWarehouse(Object.fromEntries(SOURCES.map((name) => [name, rows()])), evidence);
  const standIn = openStandIn(ours, project);
  const names = project.nodes.map(({ name }) => name);
  // Something else builds these, and keeps no records.
  const foreign = names.filter(() => random.chance(12));
  const own = names.filter((name) => !foreign.includes(name));
  const selections = [own, own.filter(() => random.chance(60)), own.filter(() => random.chance(60))];
  await buildPlainly(ours, project, names);
  let twin = structuredClone(ours);
  let next = 100;

  const both = (change) => [ours, twin].forEach(change);
  function editRows(edit) {
    const name = random.pick(SOURCES);
    next += 1;
    both((warehouse) => write(warehouse, name, { rows: edit(warehouse.relations[name].rows) }));
  }
  const changes = {
    insert: () => editRows((old) => [...old, { id: next, at: next, value: "v" }]),
    "late row": () => editRows((old) => [...old, { id: next, at: 1, value: "v" }]),
    "update in place": () => editRows((old) => old.map((row, index) => (index ? row : { ...row, value: `v${next}` }))),
    delete: () => editRows((old) => old.slice(1)),
    truncate: () => editRows(() => []),
    "back to the first rows": () => editRows(rows),
    "failing test": () => editRows((old) => [{ id: next, at: next, value: "bad" }, ...old]),
    "model or seed edit": () => (random.pick(project.nodes).edits ^= 1),
    "filter edit": () => (random.pick(project.nodes).filters ^= 1),
    "macro edit": () => (project.macroEdits ^= 1),
    "var edit": () => (project.rate ^= 1),
    "failing model": () => (random.pick(project.nodes).broken = true),
    "mended models": () => project.nodes.map((node) => delete node.broken),
    "dropped table": () => {
      const name = random.pick(names);
      both((warehouse) => drop(warehouse, name));
    },
    "next day": () => both((warehouse) => (warehouse.day += 1)),
    "undeclared table changes": () => both((warehouse) => (warehouse.undeclared += 1)),
    "lost state": () => random.chance(30) && standIn.documents.clear(),
    "something else builds": async () => {
      // Only exact evidence shows that something else wrote to a recorded node.
      const which = evidence.exact ? names.filter(() => random.chance(30)) : foreign;
      for (const warehouse of [ours, twin]) await buildPlainly(warehouse, { ...project, rate: 7 }, which);
    },
  };
  const disturbances = {
    "killed run": () => {
      const at = random.below(5);
      const kill = () => {
        throw new Killed();
      };
      return { beforeNode: (index) => index === at && kill(), afterBuild: kill };
    },
    "stopped run": () => ({ stopAt: random.below(5) }),
    "run for changed code alone": () => ({ request: { onlyChangedCode: true } }),
    "reload during the build": () => {
      const [name, at] = [random.pick(SOURCES), random.below(3)];
      const whole = [
        ...ours.relations[name].rows,
        ...(random.chance(50) ? [{ id: ++next, at: next, value: "v" }] : []),
      ];
      return {
        beforeNode: (index) => index === at && write(ours, name, { rows: whole.slice(0, 1) }),
        afterBuild: () => write(ours, name, { rows: whole }),
      };
    },
  };
  const count = (what: string, by = 1) => seen.set(what, (seen.get(what) ?? 0) + by);

  for (let step = 0; step < STEPS; step += 1) {
    const done = Array.from({ length: random.below(3) }, () => random.pick(Object.keys(changes)));
    for (const change of done) await changes[change]();
    both((warehouse) => (warehouse.clock += 1));
    if (random.chance(30)) {
      done.push(random.pick(Object.keys(disturbances)));
      try {
        await standIn.build(random.pick(selections), disturbances[done.at(-1)]());
      } catch (thrown) {
        if (!(thrown instanceof Killed)) throw thrown;
      }
      // How far a disturbed run gets is a matter of timing, so the twin goes on from what it left.
      twin = structuredClone(ours);
    }
    for (const change of done) count(change);

    const selection = random.pick(selections);
    const plain = await buildPlainly(twin, project, selection);
    const run = await standIn.build(selection);
    const place = { seed, step, done };
    // Where a rebuild drops views, the plain build drops more of those that are not selected.
    const compared = evidence.cascades ? plain.succeeded : names;
    expect({ ...place, ...contentsOf(ours, compared) }).toEqual({ ...place, ...contentsOf(twin, compared) });
    if (evidence.cascades) twin = structuredClone(ours);
    else expect({ ...place, failed: run.failed }).toEqual({ ...place, failed: plain.failed });
    count("skipped", run.counts.skipped);

    if (!tame || run.failed.size > 0) continue;
    // An incremental model is built once more, to see that this adds nothing.
    const settling = Object.keys((await standIn.build(selection)).stale);
    const others = settling.filter((name) => project.nodes.find((node) => node.name === name).kind !== "incremental");
    expect({ ...place, others, stale: (await standIn.build(selection)).stale }).toEqual({
      ...place,
      others: [],
      stale: {},
    });
    count("runs with no change");
  }
}

test("after each run, every relation equals that of a twin that builds everything selected", async () => {
  const seen = new Map<string, number>();
  for (let seed = 0; seed < SEQUENCES; seed += 1) await playSequence(seed, seen);
  expect(seen.size).toBe(24);
  expect(Math.min(...seen.values())).toBeGreaterThan(SEQUENCES / 3);
  expect(seen.get("skipped")).toBeGreaterThan(SEQUENCES * STEPS);
});
