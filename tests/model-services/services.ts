import { isEmbedding, KEY, unknownIn, type Call, type Refusal, type Service } from "./double.ts";

// Written from each vendor's reference or source, and from errors quoted in public bug reports.
// None has been compared with the live service.

const hasKey = ({ headers }: Call) => headers.authorization === `Bearer ${KEY}`;
const pathIs = ({ url }: Call, base: string) =>
  [`${base}/chat/completions`, `${base}/embeddings`].includes(url.pathname);
const problem = (status: number, message: string, code: string | null, param?: string): Refusal => [
  status,
  { error: { message, type: "invalid_request_error", param: param ?? null, code } },
];

const OPENAI_FIELDS =
  "model messages response_format max_tokens max_completion_tokens temperature reasoning_effort store stream stream_options input encoding_format";

function refuseAsReasoningModel(call: Call, fields = OPENAI_FIELDS): Refusal | undefined {
  const [unknown] = unknownIn(call, fields);
  const { max_tokens, temperature, stream, stream_options } = call.body;
  if (unknown) return problem(400, `Unrecognized request argument supplied: ${unknown}`, null);
  if (max_tokens !== undefined) {
    const message =
      "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.";
    return problem(400, message, "unsupported_parameter", "max_tokens");
  }
  if (temperature !== undefined)
    return problem(400, "Unsupported value: 'temperature'", "unsupported_value", "temperature");
  if (stream_options && !stream)
    return problem(400, "Only allowed when 'stream' is enabled.", null, "stream_options");
}

export const openAi: Service = {
  reasoningTokens: 9000,
  refuse(call) {
    const { model } = call.body;
    if (!pathIs(call, "/v1")) return problem(404, "Invalid URL", null);
    if (!hasKey(call))
      return problem(
        401,
        `Incorrect API key provided: ${call.headers.authorization}`,
        "invalid_api_key",
      );
    if (!["gpt-5", "text-embedding-3-small"].includes(model))
      return problem(404, `The model \`${model}\` does not exist`, "model_not_found");
    return refuseAsReasoningModel(call);
  },
};

export const azure: Service = {
  reasoningTokens: 500,
  opening: [{ choices: [], prompt_filter_results: [{ prompt_index: 0 }] }],
  refuse(call) {
    const { url, headers, body } = call;
    const [, inPath] =
      /^\/openai\/deployments\/([^/]+)\/(chat\/completions|embeddings)$/.exec(url.pathname) ?? [];
    const isFound = inPath ? /^\?api-version=[\w-]+$/.test(url.search) : pathIs(call, "/openai/v1");
    if (!isFound) return [404, { error: { code: "404", message: "Resource not found" } }];
    if (headers["api-key"] !== KEY && (inPath || !hasKey(call)))
      return [
        401,
        { error: { code: "401", message: "Access denied due to invalid subscription key." } },
      ];
    if ((inPath ?? body.model) !== (isEmbedding(call) ? "EMBEDDINGS" : "DEPLOYMENT")) {
      const message = "The API deployment for this resource does not exist.";
      return [404, { error: { code: "DeploymentNotFound", message } }];
    }
    // Whether a dated version knows `store` is unverified, so here it does not.
    return refuseAsReasoningModel(call, inPath && OPENAI_FIELDS.replace(" store", ""));
  },
};

const googles = (code: number, status: string, message: string): Refusal => [
  code,
  [{ error: { code, message, status } }],
];

export const gemini: Service = {
  reasoningTokens: 9000,
  omitsFirstIndex: true,
  usage: (prompt, written, thought) => ({
    prompt_tokens: prompt,
    completion_tokens: written,
    total_tokens: prompt + written + thought,
  }),
  refuse(call) {
    const { model } = call.body;
    if (!pathIs(call, "/v1beta/openai")) return [404, ""];
    const unknown = unknownIn(call, OPENAI_FIELDS.replace(" store", "")).map(
      (name) => `Invalid JSON payload received. Unknown name "${name}": Cannot find field.`,
    );
    if (unknown.length > 0) return googles(400, "INVALID_ARGUMENT", unknown.join("\n"));
    if (!hasKey(call))
      return googles(400, "INVALID_ARGUMENT", "API key not valid. Please pass a valid API key.");
    if (!["gemini-2.5-pro", "gemini-embedding-001"].includes(model))
      return googles(404, "NOT_FOUND", `models/${model} is not found for API version v1main`);
  },
};

export const mistral: Service = {
  alwaysCounts: true,
  opening: [
    {
      choices: [
        { delta: { content: [{ type: "thinking", thinking: [{ type: "text", text: "{" }] }] } },
      ],
    },
  ],
  refuse(call) {
    const { model } = call.body;
    if (!pathIs(call, "/v1")) return [404, { message: "no Route matched with those values" }];
    if (!hasKey(call)) return [401, { detail: "Unauthorized" }];
    const known =
      "model messages response_format max_tokens temperature reasoning_effort stream input encoding_format";
    const detail = unknownIn(call, known).map((name) => ({
      type: "extra_forbidden",
      loc: ["body", name],
      msg: "Extra inputs are not permitted",
      input: call.body[name],
    }));
    if (detail.length > 0) return [422, { object: "error", message: { detail }, code: null }];
    if (!["mistral-large-latest", "mistral-embed"].includes(model))
      return [
        400,
        {
          object: "error",
          message: `Invalid model: ${model}`,
          type: "invalid_model",
          code: "1500",
        },
      ];
  },
};

interface OllamaOptions {
  readonly context?: number;
  /** Older versions cut a prompt to the whole context, and newer ones to half. */
  readonly cutsTo?: "all" | "half";
  readonly charactersAToken?: number;
  /** A gateway leaves out its fingerprint. */
  readonly isBehindGateway?: boolean;
}

/** It takes any key, and ignores the fields that it does not know. */
export const ollama = ({
  context = 4096,
  cutsTo = "half",
  charactersAToken = 4,
  isBehindGateway = false,
}: OllamaOptions = {}): Service => ({
  envelope: isBehindGateway ? {} : { system_fingerprint: "fp_ollama" },
  countPrompt(text) {
    const [, prompt, filler] = /^([^]*?)((?: the)*)$/.exec(text)!;
    const tokens = Math.ceil(prompt.length / charactersAToken) + filler.length / 4;
    if (tokens < context) return tokens;
    return cutsTo === "all" ? context : context / 2 + 2;
  },
  refuse(call) {
    const { model } = call.body;
    if (!pathIs(call, "/v1")) return [404, "404 page not found"];
    if (!["gemma3:27b", "embeddinggemma"].includes(model))
      return [404, { error: { message: `model '${model}' not found`, type: "not_found_error" } }];
  },
});
