import { Agent, EnvHttpProxyAgent, fetch as undiciFetch, type RequestInit } from "undici";
import { isThisMachine } from "./loopback.ts";
import type { Proxies } from "./proxies.ts";

/** Each caller has a deadline of its own. These would end any silence at 300 seconds. */
const NO_LIMITS = { headersTimeout: 0, bodyTimeout: 0 };

export type Fetch = (url: string | URL | Request, request?: object) => Promise<Response>;

/** A `fetch` that uses the proxies for all but this machine. Node's own ignores them. */
export function fetchThrough(proxies: Proxies): Fetch {
  const direct = new Agent(NO_LIMITS);
  // Most proxies open tunnels only to port 443, so plain HTTP is forwarded.
  const outward = new EnvHttpProxyAgent({ ...proxies, ...NO_LIMITS, proxyTunnel: false });
  return (target, request?: RequestInit) => {
    const url = new URL(target instanceof Request ? target.url : target);
    const dispatcher = isThisMachine(url.hostname) ? direct : outward;
    return undiciFetch(url, { ...request, dispatcher }) as Promise<unknown> as Promise<Response>;
  };
}
