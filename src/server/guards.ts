import helmet from "@fastify/helmet";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { isLoopback } from "../model/provider/loopback.ts";
import type { Metrics } from "./metrics.ts";
import { hasSignIn, type FirmSettings } from "./settings.ts";

const OFFICE_SCRIPTS = ["https://appsforoffice.microsoft.com", "https://ajax.aspnetcdn.com"];
/** Word on the web shows the pane in a frame, inside further frames from these sites. */
const OFFICE_FRAMES = [
  "https://*.officeapps.live.com",
  "https://onedrive.live.com",
  "https://*.office.com",
  "https://*.office365.com",
  "https://*.sharepoint.com",
  "https://*.cloud.microsoft",
  "https://*.microsoft365.com",
  "https://teams.microsoft.com",
];

/** Apps Script shows a sidebar in two frames of its own, inside the editor. */
const DOCS_FRAMES = ["https://docs.google.com", "https://*.googleusercontent.com"];
const DOCS_PAGE = "/google-docs.html";

const FORWARDED = ["forwarded", "x-forwarded-for", "x-real-ip"];

/** With no sign-in, the server spends its user's key, so only the pages that it serves itself may call it. */
function isOwnPage({ headers, hostname, protocol, host }: FastifyRequest): boolean {
  const isOwnOrigin = headers.origin === undefined || headers.origin === `${protocol}://${host}`;
  // A site can point its own name at 127.0.0.1, but cannot change the Host that the browser sends.
  return isOwnOrigin && isLoopback(hostname) && !FORWARDED.some((name) => name in headers);
}

export async function guard(
  app: FastifyInstance,
  firm: FirmSettings,
  metrics: Metrics,
): Promise<void> {
  app.addHook("onRequest", async (request, reply) => {
    if (!hasSignIn(firm) && !isOwnPage(request)) {
      metrics.refusedRequests.inc({ reason: "not-own-page" });
      await reply.code(403).send({
        error: "With no sign-in, this server answers only its own pages, on this machine.",
      });
    }
    // At localhost it would force HTTPS on every other server there too.
    else if (!isLoopback(request.hostname))
      reply.header("strict-transport-security", "max-age=31536000");
  });

  const issuers = firm.issuers.map(({ issuer }) => new URL(issuer).origin);
  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        "default-src": ["'self'"],
        // The readers of PDFs and scans are WebAssembly.
        "script-src": ["'self'", "'wasm-unsafe-eval'", ...OFFICE_SCRIPTS],
        // Fluent UI writes its styles at run time.
        "style-src": ["'self'", "'unsafe-inline'"],
        "img-src": ["'self'", "data:", "blob:"],
        "connect-src": ["'self'", ...issuers],
        "frame-src": ["'self'", ...issuers],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "frame-ancestors": [
          "'self'",
          ({ url }) => (url?.split("?")[0] === DOCS_PAGE ? DOCS_FRAMES : OFFICE_FRAMES).join(" "),
        ],
      },
    },
    frameguard: false,
    // It would cut the pane off from the window in which the user signs in.
    crossOriginOpenerPolicy: issuers.length === 0,
    strictTransportSecurity: false,
    // Office shows the icons on its own pages.
    crossOriginResourcePolicy: { policy: "cross-origin" },
  });
}
