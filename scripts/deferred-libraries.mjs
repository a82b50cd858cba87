// Libraries that most runs never call. Node would read and parse them at every start, and their callers cannot await
// an import, so each gets a CommonJS file of its own, which is required when one of its exports is first read.
const LIBRARIES = ["@huggingface/jinja", "acorn", "csv-parse/sync", "exsolve", "get-tsconfig", "sucrase", "yaml"];

const fileOf = (library) => `libraries/${library.replace("@", "").replace("/", "-")}`;

/** esbuild's entry points for those files. */
export const deferredEntryPoints = Object.fromEntries(LIBRARIES.map((library) => [fileOf(library), library]));

/** An esbuild plugin that puts getters in the place of each library. */
export const deferLibraries = {
  name: "defer-libraries",
  setup(build) {
    build.onResolve({ filter: /^[^.]/ }, ({ path }) =>
      LIBRARIES.includes(path) ? { path, namespace: "deferred" } : undefined,
    );
    build.onResolve({ filter: /\.cjs$/, namespace: "deferred" }, ({ path }) => ({ path, external: true }));
    build.onLoad({ filter: /./, namespace: "deferred" }, async ({ path }) => {
      const names = Object.keys(await import(path));
      const contents = `let library;
        for (const name of ${JSON.stringify(names)}) {
          Object.defineProperty(exports, name, { get: () => (library ??= require("./${fileOf(path)}.cjs"))[name] });
        }`;
      return { contents };
    });
  },
};
