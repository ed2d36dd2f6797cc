import * as z from "zod/mini";
import { BadSetting } from "../model/provider/bad-setting.ts";
import { isLoopback } from "../model/provider/loopback.ts";
import { readModelFolder, type ModelFolder } from "../model/provider/model-folder.ts";
import { NO_PROXIES, readProxies, type Proxies } from "../model/provider/proxies.ts";

/** An OpenID Connect provider whose tokens are accepted. */
export interface IssuerSettings {
  readonly issuer: string;
  readonly audience: string;
  readonly tenant?: string;
  /** What the pane asks for a token with. */
  readonly clientId: string;
  readonly scope: string;
}

export interface FirmSettings {
  readonly token?: string;
  readonly issuers: readonly IssuerSettings[];
  readonly metricsToken?: string;
  /** The folder of the firm's playbooks and clauses. */
  readonly library?: string;
  readonly callsPerMinute: number;
  readonly tokensPerDay: number;
  readonly redisUrl?: string;
  /** The addresses of proxies whose `X-Forwarded-For` is believed. */
  readonly proxies?: string;
  /** The way to the issuers' keys. */
  readonly outwardProxies: Proxies;
  readonly graceMs: number;
  readonly searchModel: ModelFolder;
}

const MOST = 1e12;

export const GOOGLE = "https://accounts.google.com";

export const hasSignIn = ({ token, issuers }: Pick<FirmSettings, "token" | "issuers">): boolean =>
  token !== undefined || issuers.length > 0;

type Environment = Readonly<Record<string, string | undefined>>;
type Kind<Value> = readonly [z.ZodMiniType<Value>, expected: string];

const TEXT: Kind<string> = [z.string(), "text"];
/** Too long to guess, so failed attempts need no limit of their own. */
const SECRET: Kind<string> = [
  z.string().check(z.regex(/^[!-~]{24,}$/)),
  "at least 24 characters with no spaces. `openssl rand -hex 24` makes one",
];
const whole = (least: number, most: number): Kind<number> => [
  z.pipe(
    z.pipe(
      z.string().check(z.regex(/^(\d+|\d{1,3}([,_]\d{3})+)$/)),
      z.transform((digits) => Number(digits.replace(/\D/g, ""))),
    ),
    z.number().check(z.gte(least), z.lte(most)),
  ),
  `a whole number from ${String(least)} to ${most.toLocaleString("en")}`,
];
const ISSUER: Kind<string> = [
  z.url({ protocol: /^https?$/, abort: true }).check(
    z.refine((url) => url.startsWith("https:") || isLoopback(new URL(url).hostname)),
    z.refine((url) => !/\.well-known|\/(common|organizations|consumers)\/v2/.test(url)),
  ),
  "the https address in your tokens' iss claim, such as https://login.microsoftonline.com/TENANT-ID/v2.0",
];
const REDIS: Kind<string> = [
  z.url({ protocol: /^rediss?$/ }),
  "an address such as redis://127.0.0.1:6379",
];
const PROXIES: Kind<string> = [
  z
    .string()
    .check(
      z.refine((list) =>
        list
          .split(",")
          .every(
            (one) =>
              z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]).safeParse(one.trim()).success,
          ),
      ),
    ),
  "addresses or ranges with commas between them, such as 127.0.0.1,10.0.0.0/8",
];

function read<Value>(
  environment: Environment,
  name: string,
  [schema, expected]: Kind<Value>,
): Value | undefined {
  const given = environment[name]?.trim();
  if (!given) return undefined;
  const parsed = schema.safeParse(given);
  if (!parsed.success) throw new BadSetting(`${name} must be ${expected}.`);
  return parsed.data;
}

/** A second issuer's settings have an ending of their own, as in `VERBATIM_OIDC_ISSUER_GOOGLE`. */
function readIssuers(environment: Environment): IssuerSettings[] {
  const endings = Object.entries(environment).flatMap(([name, value]) =>
    value?.trim()
      ? (/^VERBATIM_OIDC_(?:ISSUER|AUDIENCE|TENANT|CLIENT_ID|SCOPE)(.*)$/.exec(name)?.[1] ?? [])
      : [],
  );
  return [...new Set(endings)].sort().map((ending) => {
    const optional = (field: string, kind = TEXT): string | undefined =>
      read(environment, `VERBATIM_OIDC_${field}${ending}`, kind);
    const required = (field: string, kind = TEXT): string => {
      const value = optional(field, kind);
      if (value === undefined)
        throw new BadSetting(`Sign-in needs VERBATIM_OIDC_${field}${ending} too.`);
      return value;
    };
    const [issuer, audience] = [required("ISSUER", ISSUER), required("AUDIENCE")];
    // These sign tokens for every organisation in the world.
    const isPublic = /^(accounts\.google\.com|login\.microsoftonline\.\w+)$/.test(
      new URL(issuer).hostname,
    );
    return {
      issuer,
      audience,
      tenant: (isPublic ? required : optional)("TENANT"),
      clientId: optional("CLIENT_ID") ?? audience,
      scope: optional("SCOPE") ?? `api://${audience}/access_as_user`,
    };
  });
}

/** @throws BadSetting */
export function readFirmSettings(environment: Environment): FirmSettings {
  const token = read(environment, "VERBATIM_TOKEN", SECRET);
  const issuers = readIssuers(environment);
  // One person on their own machine spends their own key.
  const limit = (name: string, usual: number): number =>
    read(environment, name, whole(1, MOST)) ?? (hasSignIn({ token, issuers }) ? usual : MOST);
  return {
    token,
    issuers,
    metricsToken: read(environment, "VERBATIM_METRICS_TOKEN", SECRET),
    library: read(environment, "VERBATIM_LIBRARY", TEXT),
    callsPerMinute: limit("VERBATIM_CALLS_PER_MINUTE", 300),
    tokensPerDay: limit("VERBATIM_TOKENS_PER_DAY", 10_000_000),
    redisUrl: read(environment, "REDIS_URL", REDIS),
    proxies: read(environment, "VERBATIM_PROXIES", PROXIES),
    outwardProxies: issuers.length > 0 ? readProxies(environment) : NO_PROXIES,
    searchModel: readModelFolder(environment),
    graceMs: (read(environment, "VERBATIM_GRACE", whole(0, 3600)) ?? 25) * 1000,
  };
}
