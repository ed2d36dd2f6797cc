import type { ZodMiniType } from "zod/mini";
import type { AddOn, Answer, Update } from "./add-on.ts";
import { Document, Receipt, Trial } from "./api-shapes.ts";
import { createQuota, type Clock } from "./quota.ts";
import { readDocs, type ParsedDocs } from "./read-docs.ts";

export type Trouble =
  /** This user may not do that. Nothing was written. */
  | "forbidden"
  /** The request was invalid, or the document had moved on. Nothing was written. */
  | "rejected"
  /** Google's quota stayed used up. Nothing was written. */
  | "throttled"
  /** No usable answer came, so a write may or may not have been made. */
  | "unanswered";

export const isTrouble = (outcome: object | Trouble): outcome is Trouble =>
  typeof outcome === "string";

/** Thrown where the host's interface has no value for a failure. */
export class DocsUnreadable extends Error {
  readonly trouble: Trouble;

  constructor(trouble: Trouble) {
    super(`Google Docs did not give the document: ${trouble}`);
    this.trouble = trouble;
  }
}

const READS_A_MINUTE = 300;
const WRITES_A_MINUTE = 60;
/** Other panes share the quota. These add up to over a minute, by when it has filled again. */
const BACK_OFF_MS = [2000, 4000, 8000, 16_000, 32_000];

/** The Docs API, by way of the add-on and within Google's quotas. Make one call at a time. */
export class DocsApi {
  readonly #addOn: AddOn;
  readonly #clock: Clock;
  readonly #reads: () => Promise<void>;
  readonly #writes: () => Promise<void>;
  #last: { readonly content: string; readonly reading: ParsedDocs } | undefined;

  constructor(addOn: AddOn, clock: Clock) {
    this.#addOn = addOn;
    this.#clock = clock;
    this.#reads = createQuota(READS_A_MINUTE, clock);
    this.#writes = createQuota(WRITES_A_MINUTE, clock);
  }

  get lastReading(): ParsedDocs | undefined {
    return this.#last?.reading;
  }

  /** An unchanged document gives the very same reading, so that nothing is checked twice. */
  async read(): Promise<ParsedDocs | Trouble> {
    const ask = (): Promise<Answer | Trouble> =>
      this.#call([this.#reads], () => this.#addOn.readDocument());
    let answer = await ask();
    if (answer === "unanswered") answer = await ask();
    const document = parse(Document, answer);
    if (isTrouble(document)) return document;
    // The answer itself will not do: the address of each picture in it is new every time.
    const content = JSON.stringify(document);
    if (content !== this.#last?.content) this.#last = { content, reading: readDocs(document) };
    return this.#last.reading;
  }

  /** @throws DocsUnreadable */
  async mustRead(): Promise<ParsedDocs> {
    const reading = await this.read();
    if (isTrouble(reading)) throw new DocsUnreadable(reading);
    return reading;
  }

  async update(update: Update): Promise<Receipt | Trouble> {
    const answer = await this.#call([this.#writes], () => this.#addOn.updateDocument(update));
    return parse(Receipt, answer);
  }

  async trySuggesting(text: string): Promise<Trial | Trouble> {
    // It makes a document, writes in it and reads it.
    const costs = [this.#writes, this.#writes, this.#reads];
    return parse(Trial, await this.#call(costs, () => this.#addOn.trySuggesting(text)));
  }

  async #call(
    costs: readonly (() => Promise<void>)[],
    send: () => Promise<Answer>,
  ): Promise<Answer | Trouble> {
    for (let attempt = 0; ; attempt++) {
      for (const pay of costs) await pay();
      const answer = await send().catch((error: unknown) => {
        console.error(error);
        return undefined;
      });
      if (!answer || answer.status >= 500) return "unanswered";
      if (answer.status === 200) return answer;
      if ([401, 403, 404].includes(answer.status)) return "forbidden";
      if (answer.status !== 429) return "rejected";
      const pause = BACK_OFF_MS[attempt];
      if (pause === undefined) return "throttled";
      await this.#clock.sleep(pause);
    }
  }
}

function parse<Shape>(shape: ZodMiniType<Shape>, answer: Answer | Trouble): Shape | Trouble {
  if (isTrouble(answer)) return answer;
  try {
    return shape.parse(JSON.parse(answer.body));
  } catch (error) {
    console.error(error);
    return "unanswered";
  }
}
