import { BadSetting } from "./bad-setting.ts";

/** The way out of the firm's network. An empty address means no proxy. */
export interface Proxies {
  readonly httpProxy: string;
  readonly httpsProxy: string;
  readonly noProxy: string;
}

export const NO_PROXIES: Proxies = { httpProxy: "", httpsProxy: "", noProxy: "" };

/** @throws BadSetting */
export function readProxies(environment: Readonly<Record<string, string | undefined>>): Proxies {
  const read = (name: string): string =>
    [name.toLowerCase(), name].map((one) => environment[one]?.trim()).find(Boolean) ?? "";
  function address(name: string): string {
    const given = read(name);
    if (given === "") return "";
    // Like curl, take a bare host and port.
    const url = given.includes("://") ? given : `http://${given}`;
    if (!/^(https?|socks5?):/i.test(url) || !URL.canParse(url) || /%(?![\da-f]{2})/i.test(url))
      throw new BadSetting(`${name} must be an address such as http://proxy.example.com:8080.`);
    return url;
  }
  return {
    httpProxy: address("HTTP_PROXY"),
    httpsProxy: address("HTTPS_PROXY"),
    noProxy: read("NO_PROXY"),
  };
}
