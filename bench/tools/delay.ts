import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";

/** A way to the database on which each direction takes a millisecond longer. */
export async function delayed(databaseUrl: string): Promise<string> {
  const url = new URL(databaseUrl);
  const { hostname, port } = url;
  function forward(from: Socket, to: Socket): void {
    from.setNoDelay().on("data", (data) => setTimeout(() => to.write(data), 1));
    from.on("error", () => {}).on("close", () => to.destroy());
  }
  const proxy = createServer((client) => {
    const server = connect(Number(port), hostname);
    forward(client, server);
    forward(server, client);
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  url.port = String(Object(proxy.address()).port);
  return url.href;
}
