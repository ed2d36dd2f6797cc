import { once } from "node:events";
import { createServer, request as forward, type IncomingMessage } from "node:http";
import { connect, type AddressInfo, type Socket } from "node:net";
import { onTestFinished } from "vitest";

export const PASSWORD = "proxy-password";

/** A proxy on loopback that wants a password. Whatever host is asked for, it connects to `port` here. */
export async function startProxy(port: number) {
  const asked: string[] = [];
  const tunnels: Socket[] = [];
  const admits = ({ method, url, headers }: IncomingMessage) => {
    asked.push(`${method} ${url}`);
    return headers["proxy-authorization"] === `Basic ${btoa(`firm:${PASSWORD}`)}`;
  };
  const server = createServer((request, response) => {
    if (!admits(request)) return response.writeHead(407).end();
    const { pathname, search } = new URL(request.url!);
    const { method, headers } = request;
    const options = { host: "127.0.0.1", port, path: pathname + search, method, headers };
    request.pipe(
      forward(options, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
      ),
    );
  });
  server.on("connect", (request, client: Socket) => {
    if (!admits(request)) return client.end("HTTP/1.1 407 Proxy Authentication Required\r\n\r\n");
    const target = connect(port, "127.0.0.1");
    tunnels.push(...[client, target].map((socket) => socket.on("error", () => socket.destroy())));
    client.write("HTTP/1.1 200 Connection established\r\n\r\n");
    client.pipe(target).pipe(client);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    for (const socket of tunnels) socket.destroy();
    server.close().closeAllConnections();
  });
  const address = `firm:${PASSWORD}@127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { asked, address, url: `http://${address}` };
}
