import { sendJson, serveHttps } from "./https.ts";

/** A token shaped like Decodable's, which lapses after this many minutes. */
export function accessToken(minutes: number): string {
  const claims = { exp: Math.floor(Date.now() / 1000) + minutes * 60 };
  return `header.${Buffer.from(JSON.stringify(claims)).toString("base64url")}.signature`;
}

/**
 * The part of Decodable's API that dbt-decodable 1.3.5 calls, written from that client. It keeps streams, pipelines
 * and connections, and runs no SQL: every query has one column, `id`, and a preview gives `previewRow`.
 */
export async function startDecodable(token: string) {
  const kinds = { streams: new Map(), pipelines: new Map(), connections: new Map() };
  const { streams, pipelines } = kinds;
  const account = { ...kinds, changes: [], previews: [], previewRow: undefined, pageSize: 1000, turnsPages: true };
  let made = 0;

  const named = (kind, name) => [...kinds[kind].values()].find((item) => item.name === name);
  const page = (items) => ({ items: [...items], next_page_token: null });
  const refuse = (status, message) => Promise.reject({ status, message });
  const inputsOf = (sql) =>
    [...streams.values()].filter(({ name }) => new RegExp(`\\b(from|join)\\s+${name}\\b`, "i").test(sql));
  function add(kind, item) {
    if (named(kind, item.name)) return refuse(409, `${item.name} exists`);
    made += 1;
    kinds[kind].set(`id${made}`, { ...item, id: `id${made}` });
    account.changes.push(`create ${kind} ${item.name}`);
    return kinds[kind].get(`id${made}`);
  }
  const addStream = ({ name, schema, watermark = null }) => add("streams", { name, schema, watermark, events: [] });
  function remove(kind, item) {
    if (kind === "pipelines" && item.actual_state === "RUNNING") return refuse(400, `${item.name} is running`);
    const users = [...pipelines.values()].filter(({ name, sql }) => name === item.name || inputsOf(sql).includes(item));
    if (kind === "streams" && users.length > 0) return refuse(400, `${item.name} is used by ${users[0].name}`);
    kinds[kind].delete(item.id);
    account.changes.push(`delete ${kind} ${item.name}`);
    return {};
  }
  const setState = (item, state) => Object.assign(item, { actual_state: state, target_state: state });
  const preview = (results) => ({ id: "preview", output_stream_type: "CHANGE", results, next_token: null });

  const routes = {
    "GET accounts/127": () => ({
      subscription: { plan_id: "free", capabilities: [] },
      deployment_type: "hosted",
      data_plane_hostname: `127.0.0.1:${server.port}`,
      uses_new_secrets: true,
    }),
    "POST pipelines/outputStream": () => ({ schema: [{ name: "id", type: "INT" }] }),
    "POST streams": ({ body }) => addStream(body),
    "POST pipelines": ({ body }) => add("pipelines", setState(body, "STOPPED")),
    "POST connections": async ({ body, query }) => {
      await addStream({ name: query.get("stream_name"), schema: body.schema });
      // A full refresh of a seed leaves its connection. What the service does then is not documented.
      return named("connections", body.name) ?? add("connections", body);
    },
    "GET pipelines/:id/streams": ({ item }) =>
      page(inputsOf(item.sql).map(({ id }) => ({ is_source: true, stream_id: id }))),
    "POST connections/:id/events": ({ item, body }) => {
      named("streams", item.name).events.push(...body.events);
      account.changes.push(`load streams ${item.name}`);
      return { count: body.events.length };
    },
    "POST streams/:id/clear/token": () => ({ token }),
    "POST streams/:id/clear": ({ item }) => Object.assign(item, { events: [] }),
    "POST preview/dependencies": ({ body }) => ({
      inputs: inputsOf(body.sql).map(({ name }) => ({ resourceName: name })),
    }),
    "POST preview/tokens": ({ body }) => {
      account.previews.push(body);
      return { data_plane_request: "{}", post_token: token, get_token: token };
    },
    "POST sql/preview": () => ({ ...preview([]), next_token: "next" }),
    "GET sql/preview": () =>
      preview([{ after: account.previewRow ?? { failures: 0, should_warn: false, should_error: false } }]),
  };
  for (const kind of Object.keys(kinds)) {
    routes[`GET ${kind}`] = ({ query }) => {
      const start = account.turnsPages ? Number(query.get("page_token")) : 0;
      const end = start + account.pageSize;
      const items = [...kinds[kind].values()].slice(start, end);
      return { items, next_page_token: end < kinds[kind].size ? String(end) : null };
    };
    routes[`GET ${kind}/:id`] = ({ item }) => item;
    routes[`DELETE ${kind}/:id`] = ({ item }) => remove(kind, item);
    routes[`POST ${kind}/:id/activate`] = ({ item }) => setState(item, "RUNNING");
    routes[`POST ${kind}/:id/deactivate`] = ({ item }) => setState(item, "STOPPED");
  }

  async function answer(request, bytes) {
    if (request.headers.authorization !== `Bearer ${token}`) return refuse(401, "Unauthorized");
    const url = new URL(request.url, "https://127.0.0.1");
    const path = url.pathname.replace("/v1alpha2/", "");
    const [, kind, id] = path.match(/^(\w+)\/(id\d+)/) ?? [];
    const route = routes[`${request.method} ${path.replace(/id\d+/, ":id")}`];
    const item = id && kinds[kind].get(id);
    if (route === undefined || (id && !item)) return refuse(404, `No ${request.method} ${path}`);
    return route({ item, query: url.searchParams, body: bytes.length > 0 ? JSON.parse(bytes) : undefined });
  }
  const server = await serveHttps((request, bytes, response) =>
    answer(request, bytes).then(
      (body) => sendJson(response, 200, body),
      ({ status = 500, message }) => sendJson(response, status, { message }),
    ),
  );

  return Object.assign(account, server, {
    named,
    add,
    names: (kind) => [...kinds[kind].values()].map(({ name }) => name).sort(),
    /** The changes since the last call. */
    takeChanges: () => account.changes.splice(0),
    /** The adapter joins these as https://ACCOUNT.API_URL, which then spells the loopback address. */
    profile: { account_name: "127", api_url: `0.0.1:${server.port}/v1alpha2` },
  });
}
