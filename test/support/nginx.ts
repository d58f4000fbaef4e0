import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { findProgram, freePort, recordOutput, stopProcess, untilReady } from "./programs";

const newFolder = () => mkdtempSync(join(tmpdir(), "webmcp-nginx-"));

/** Runs a real nginx with this inside its `http` block, and waits until `check` resolves. */
export async function runNginx(http: string, check: () => Promise<unknown>, folder = newFolder()) {
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
    http { access_log off; ${temporary.join(" ")} ${http} }`,
  );
  const program = findProgram(["nginx"], "Install nginx.", ["/usr/sbin"]);
  const server = spawn(program, ["-p", folder, "-c", join(folder, "nginx.conf"), "-e", "stderr"]);
  await untilReady(server, recordOutput(server), check);
  return {
    async stop() {
      await stopProcess(server);
      rmSync(folder, { recursive: true });
    },
  };
}

/** A real nginx that ends TLS for `hostname` on a loopback port, and sends `upstream` its own name as Host. */
export async function startNginx(hostname: string, upstream: string) {
  const folder = newFolder();
  const port = await freePort();
  const certificate = `req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=${hostname}`;
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "pipe" });
  const ca = readFileSync(join(folder, "cert.pem"));
  const origin = `https://${hostname}:${port}`;

  /** Reaches this nginx, whatever the URL's host, and trusts its certificate alone. */
  const fetch = (url, { method, headers, body, signal } = {}) =>
    new Promise<Response>((resolve, reject) => {
      const { host, pathname, search } = new URL(url, origin);
      const all = { ...Object.fromEntries(new Headers(headers)), host };
      const target = { host: "127.0.0.1", port, servername: hostname, ca, path: pathname + search };
      request({ ...target, method, headers: all, signal }, (answer) => {
        const init = { status: answer.statusCode, headers: answer.headers };
        buffer(answer).then((bytes) => resolve(new Response(bytes.length ? bytes : null, init)), reject);
      })
        .on("error", reject)
        .end(body);
    });

  const http = `server {
    listen 127.0.0.1:${port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
    location / {
      proxy_pass ${upstream};
      proxy_set_header X-Forwarded-Host $http_host;
      proxy_set_header X-Forwarded-Proto $scheme;
      proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
    }
  }`;
  return { origin, fetch, ...(await runNginx(http, () => fetch("/"), folder)) };
}
