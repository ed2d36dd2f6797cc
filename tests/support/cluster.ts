import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { Agent, request } from "node:https";
import { connect, createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import type { Send } from "../../src/model/run-remotely.ts";
import { startServer } from "./browser.ts";
import type { Certificate } from "./certificate.ts";

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function listening(port: number, program: string, ...options: string[]) {
  // Debian keeps nginx off an ordinary user's PATH.
  const child = spawn(program, options, {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: ["ignore", "ignore", "inherit"],
  });
  await once(child, "spawn");
  while (child.exitCode === null) {
    const socket = connect(port, "127.0.0.1");
    const [{ status }] = await Promise.allSettled([once(socket, "connect")]);
    socket.destroy();
    if (status === "fulfilled") return child;
    await sleep(20);
  }
  throw new Error(`${program} did not start`);
}

/** The shipped deploy/nginx.conf, with only its addresses and certificate changed. */
async function startNginx(folder: string, { files }: Certificate, servers: string[]) {
  const port = await freePort();
  const site = readFileSync("deploy/nginx.conf", "utf8")
    .replace(/127\.0\.0\.1:300(\d)/g, (_, nth) => new URL(servers[nth - 1]).host)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace("/etc/ssl/verbatim.crt", files.cert)
    .replace("/etc/ssl/verbatim.key", files.key);
  const spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${name};`,
  );
  writeFileSync(
    path.join(folder, "nginx.conf"),
    `daemon off; pid nginx.pid; worker_rlimit_nofile 8192; events { worker_connections 4096; }
     http { access_log access.log; ${spools.join(" ")} ${site} }`,
  );
  const child = await listening(port, "nginx", "-p", folder, "-c", "nginx.conf", "-e", "error.log");
  return { child, url: `https://127.0.0.1:${port}` };
}

/** Two built servers behind nginx, with Redis. */
export async function startCluster(certificate: Certificate, settings: Record<string, string>) {
  const folder = mkdtempSync(path.join(tmpdir(), "verbatim-"));
  const children: ChildProcess[] = [];
  const redisPort = await freePort();
  const startRedis = async () => {
    const options = ["--bind", "127.0.0.1", "--port", String(redisPort), "--dir", folder];
    children.push(await listening(redisPort, "redis-server", ...options, "--save", ""));
    return children.at(-1)!;
  };
  const redis = await startRedis();
  const redisUrl = `redis://127.0.0.1:${redisPort}`;
  const environment = { ...settings, REDIS_URL: redisUrl, VERBATIM_PROXIES: "127.0.0.1" };
  const servers = await Promise.all([startServer(environment), startServer(environment)]);
  const nginx = await startNginx(
    folder,
    certificate,
    servers.map(({ url }) => url),
  );
  const agent = new Agent({ ca: certificate.pem.ca, keepAlive: true, maxFreeSockets: Infinity });

  /** Node's own `fetch` cannot be given a certificate to trust. */
  const sendingAs =
    (token: string): Send =>
    (url, { method, headers, body }) =>
      new Promise((resolve, reject) => {
        const broken = (cause: unknown) => new TypeError("The connection broke", { cause });
        const signed = { ...(headers as object), authorization: `Bearer ${token}` };
        request(url, { method, headers: signed, agent }, (answer) => {
          async function* chunks() {
            try {
              yield* answer;
            } catch (error) {
              throw broken(error);
            }
          }
          const stream = Readable.toWeb(Readable.from(chunks())) as ReadableStream;
          resolve(
            new Response(stream, {
              status: answer.statusCode,
              headers: answer.headers as HeadersInit,
            }),
          );
        })
          .on("error", (error) => reject(broken(error)))
          .end(body);
      });

  return {
    url: nginx.url,
    servers,
    redis,
    redisUrl,
    startRedis,
    sendingAs,
    logs: () =>
      [
        ...servers.map(({ log }) => log()),
        ...["access.log", "error.log"].map((name) => readFileSync(path.join(folder, name), "utf8")),
      ].join("\n"),
    async stop() {
      agent.destroy();
      for (const child of [...children, ...servers.map(({ child }) => child)])
        child.kill("SIGKILL");
      nginx.child.kill();
      await once(nginx.child, "exit");
      rmSync(folder, { recursive: true });
    },
  };
}
