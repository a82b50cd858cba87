import { request as forward } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import type { Namespace } from "../../support/namespace.ts";
import { tempDir } from "../../support/project.ts";
import { SPARK_JAVA_OPTIONS, sparkEnvironment } from "../../support/spark.ts";
import { sendJson, serveHttps } from "./https.ts";

export const API_KEY = "key-that-must-not-show";
export const SAAS_INSTANCE = "crn:v1:bluemix:public:lakehouse:us-south:a/1:2::";
const BUCKET = "lake";
const TOKEN = "token-of-the-stand-in";
/** The namespace is the test's own, so no port in it is taken. */
export const THRIFT_PORT = 10_001;

/** Spark's Thrift server in HTTP mode, which listens on every interface. It keeps s3a://lake in a local folder. */
async function startThriftServer(namespace: Namespace) {
  const spark = await sparkEnvironment();
  const dir = tempDir();
  const settings = {
    "spark.ui.enabled": false,
    "spark.driver.host": "127.0.0.1",
    "spark.sql.shuffle.partitions": 1,
    "spark.sql.warehouse.dir": join(dir, "warehouse"),
    "spark.hadoop.fs.s3a.impl": "org.apache.hadoop.fs.viewfs.ViewFileSystemOverloadScheme",
    [`spark.hadoop.fs.viewfs.mounttable.${BUCKET}.linkFallback`]: `file://${tempDir()}`,
    "spark.hadoop.javax.jdo.option.ConnectionURL": "jdbc:derby:memory:metastore;create=true",
  };
  const server = namespace.start(
    spark.program("spark-submit"),
    [
      ...["--class", "org.apache.spark.sql.hive.thriftserver.HiveThriftServer2", "--master", "local[1]"],
      ...["--driver-java-options", SPARK_JAVA_OPTIONS],
      ...Object.entries(settings).flatMap(([name, value]) => ["--conf", `${name}=${value}`]),
      "spark-internal",
      ...["--hiveconf", "hive.server2.transport.mode=http", "--hiveconf", "hive.server2.enable.doAs=false"],
      ...["--hiveconf", `hive.server2.thrift.http.port=${THRIFT_PORT}`],
    ],
    {
      cwd: dir,
      env: { PYSPARK_DRIVER_PYTHON: spark.python, SPARK_LOCAL_IP: "127.0.0.1", SPARK_LOCAL_HOSTNAME: "localhost" },
    },
  );
  await server.waitFor(/Started ThriftHttpCLIService/);
  return namespace.reach(THRIFT_PORT);
}

/** The login and catalog calls of watsonx.data, SaaS and software, in front of a real Spark. */
export async function startWatsonx(namespace: Namespace) {
  const thriftSocket = await startThriftServer(namespace);
  const logins = new Set<string>();

  const server = await serveHttps((request, bytes, response) => {
    const { url, headers } = request;
    if (url === "/icp4d-api/v1/authorize" || url.endsWith("/auth/authenticate")) {
      const { username, api_key, password } = JSON.parse(bytes);
      if ((api_key ?? password) !== API_KEY) return sendJson(response, 401, { message: "Wrong key" });
      logins.add(`${url} ${username}`);
      return sendJson(response, 200, api_key ? { token: TOKEN } : { accessToken: TOKEN });
    }
    if (headers.authorization !== `Bearer ${TOKEN}` || !(headers.authinstanceid ?? headers.lhinstanceid)) {
      return sendJson(response, 401, { message: "Not logged in" });
    }
    if (url.includes("/v2/catalogs/"))
      return sendJson(response, 200, { associated_buckets: [BUCKET], catalog_type: "parquet" });
    if (url.includes("/v3/catalogs/"))
      return sendJson(response, 200, { associated_storage: [BUCKET], type: "parquet" });
    const thrift = { "content-type": "application/x-thrift", authorization: `Basic ${btoa("root:x")}` };
    const options = { createConnection: () => connect(thriftSocket), method: "POST", path: "/cliservice" };
    forward({ ...options, headers: thrift }, (reply) => reply.pipe(response.writeHead(reply.statusCode)))
      .on("error", () => response.destroy())
      .end(bytes);
  });
  await namespace.admit(server.port);
  return { ...server, host: `https://127.0.0.1:${server.port}`, logins };
}
