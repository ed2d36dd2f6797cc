import dns from "node:dns";
import { describe, expect, it, vi } from "vitest";
import { KEY, startDouble, type Service } from "../../../tests/model-services/double.ts";
import { PASSWORD, startProxy } from "../../../tests/model-services/proxy.ts";
import { recipeFor } from "../../../tests/model-services/recipes.ts";
import { azure, gemini, mistral, ollama, openAi } from "../../../tests/model-services/services.ts";
import { verbatim } from "../../../tests/support/cli.ts";
import { LOCALES } from "../../locales/all.ts";

const { failure } = LOCALES.en;
const PARTIES = { en: "Customer", fa: "کارفرما", ar: "العميل" };
const review = (environment: object, language: keyof typeof PARTIES = "en") =>
  verbatim(
    ["review", `samples/services-${language}.docx`, "--as", PARTIES[language], "--json"],
    environment,
  );
const doctor = (environment: object) => verbatim(["doctor", "--json"], environment);
const codesOf = async (environment: object) =>
  (await doctor(environment)).json.findings.map(({ code }: { code: string }) => code);

async function open(heading: string, service: Service) {
  const double = await startDouble(service);
  return { ...double, recipe: recipeFor(heading, double.origin) };
}

const documentedContext = Number(recipeFor("Ollama", "").OLLAMA_CONTEXT_LENGTH);

describe.each([
  ["OpenAI", openAi, true],
  ["Azure OpenAI", azure, true],
  ["Gemini", gemini, false],
  ["Mistral", mistral, false],
  ["Ollama", ollama({ context: documentedContext }), true],
])("%s, set up as the docs say,", (heading, service, takesStore) => {
  it("completes a review, and learns from the first refusal", async () => {
    const { recipe, taken, refused } = await open(heading, service);

    const { json } = await review(recipe);

    expect(json.complete).toBe(true);
    expect(new Set(taken.map(({ body }) => body.store))).toEqual(
      new Set([takesStore ? false : undefined]),
    );
    expect(taken.filter(({ body }) => !body.stream && body.max_tokens !== 16)).toEqual([]);
    // The brief and the first rules are sent together.
    expect(refused.length).toBeLessThanOrEqual(2);
  });

  it("passes the doctor", async () => {
    const { recipe } = await open(heading, service);

    expect(await codesOf(recipe)).toEqual([
      "answers",
      "reads-long",
      ...(takesStore ? [] : ["no-store"]),
      "embeds",
    ]);
  });

  const mistakes = [
    ["model", "VERBATIM_MODEL"],
    ...(heading === "Ollama" ? [] : [["key", "OPENAI_API_KEY"]]),
  ] as ["key" | "model", string][];
  it.each(mistakes)("has a wrong %s named as such", async (cause, setting) => {
    const wrong = { ...(await open(heading, service)).recipe, [setting]: `wrong-${cause}` };

    const checked = await verbatim(["doctor"], wrong);
    const asked = await verbatim(
      ["ask", "samples/services-en.docx", "When is payment due?"],
      wrong,
    );

    expect([checked.exit, checked.out]).toEqual([
      1,
      expect.stringMatching(`^Fault: .*${setting}.*\n$`),
    ]);
    expect(asked.out + asked.err).toContain(failure[cause]);
    expect(JSON.stringify([checked, asked])).not.toMatch(new RegExp(`wrong-key|${KEY}`));
  });
});

it("takes the whole address that Azure's portal offers, for each deployment", async () => {
  const { recipe, origin } = await open("Azure OpenAI", azure);
  const OPENAI_BASE_URL = `${origin}/openai/deployments/DEPLOYMENT/chat/completions?api-version=2024-10-21`;

  expect(await codesOf({ ...recipe, OPENAI_BASE_URL, VERBATIM_MODEL: "gpt-5" })).toEqual([
    "answers",
    "reads-long",
    "no-store",
    "embeds",
  ]);
});

describe("a prompt that Ollama cuts", () => {
  it.each([
    ["en", { context: 2048 }],
    ["fa", { context: 2048, charactersAToken: 1.2, cutsTo: "all" }],
    ["ar", { context: 2048, charactersAToken: 2, isBehindGateway: true }],
  ] as const)(
    "leaves a review in %s incomplete, with no verdict from it (%j)",
    async (language, options) => {
      const { recipe } = await open("Ollama", ollama(options));

      const { exit, json } = await review(recipe, language);

      expect([exit, json.complete]).toEqual([3, false]);
      expect(json.findings).toContainEqual(expect.objectContaining({ gap: "too-long" }));
      expect(json.findings).not.toContainEqual(expect.objectContaining({ status: "meets" }));
    },
  );

  it("is found by the doctor, who says what to change", async () => {
    const { exit, out } = await verbatim(["doctor"], (await open("Ollama", ollama())).recipe);

    expect([exit, out]).toEqual([
      1,
      expect.stringMatching(/Fault: .*OLLAMA_CONTEXT_LENGTH set to 64000/),
    ]);
  });
});

describe("behind a proxy", () => {
  async function behindProxy() {
    const { port, recipe } = await open("Mistral", mistral);
    const proxy = await startProxy(port);
    // The name leads to the double too, so no test can reach another host.
    const { lookup } = dns;
    vi.spyOn(dns, "lookup").mockImplementation(((_: string, options: object, done: () => void) => {
      lookup("127.0.0.1", options, done);
    }) as never);
    const named = { ...recipe, OPENAI_BASE_URL: `http://model.firm.test:${port}/v1` };
    return { proxy, recipe, named };
  }

  it("a review completes, and every call goes through it", async () => {
    const { proxy, named } = await behindProxy();

    const { json } = await review({ ...named, http_proxy: proxy.address });

    expect(json.complete).toBe(true);
    expect(proxy.asked).toContainEqual(expect.stringMatching(/^POST http:\/\/model.firm.test/));
    expect(dns.lookup).not.toHaveBeenCalledWith(
      "model.firm.test",
      expect.anything(),
      expect.anything(),
    );
  });

  it("neither this machine nor a host in NO_PROXY is reached through it", async () => {
    const { proxy, recipe, named } = await behindProxy();
    const proxies = { HTTP_PROXY: proxy.url, HTTPS_PROXY: proxy.url };

    const exits = [
      (await doctor({ ...recipe, ...proxies })).exit,
      (await doctor({ ...named, ...proxies, NO_PROXY: "other.test, .firm.test" })).exit,
    ];

    expect([exits, proxy.asked]).toEqual([[0, 0], []]);
  });

  it("a wrong password for it is named, and not shown", async () => {
    const { proxy, named } = await behindProxy();
    const OPENAI_BASE_URL = "https://model.firm.test/v1";

    const checked = await doctor({
      ...named,
      OPENAI_BASE_URL,
      HTTPS_PROXY: proxy.url.replace("@", "0@"),
    });

    expect(checked.json.findings).toMatchObject([{ code: "proxy" }]);
    expect(proxy.asked[0]).toBe("CONNECT model.firm.test:443");
    expect(JSON.stringify(checked)).not.toContain(PASSWORD);
  });
});

it("the doctor tries each other model, and says how to switch AI on", async () => {
  const { recipe } = await open("Mistral", mistral);
  const others = { VERBATIM_CRITIC_MODEL: "gone", VERBATIM_VISION_MODEL: recipe.VERBATIM_MODEL };

  expect((await doctor({ ...recipe, ...others })).json.findings.slice(3)).toMatchObject([
    { code: "model", setting: "VERBATIM_CRITIC_MODEL" },
    { code: "embeds" },
    { code: "sees" },
  ]);
  expect(await doctor({})).toMatchObject({
    exit: 3,
    err: expect.stringContaining("VERBATIM_MODEL"),
  });
});
