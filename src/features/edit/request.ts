import type { Snapshot } from "../../core/document/snapshot.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import type { Source } from "../../core/source/source.ts";
import { recording } from "../../model/calls.ts";
import type { RunRole } from "../../model/role.ts";
import { gather } from "../sources/index.ts";

/** What the lawyer asks to have changed. The pane stores it as it is. */
export interface EditRequest {
  readonly snapshot: Snapshot;
  readonly instruction: string;
  /** The language of the explanations. */
  readonly language: LanguageCode;
  /** Values that the lawyer allows beforehand. They are not sent to the model. */
  readonly confirmed?: readonly string[];
  /** True where the lawyer lets the model read the whole contract. */
  readonly withContext?: boolean;
  /** The party that we act for. */
  readonly client?: string;
  /** The other papers of the matter. */
  readonly sources?: readonly Source[];
  /** The lawyer's earlier instructions or questions, the latest last. */
  readonly earlier?: readonly string[];
  /** An answer that the instruction goes on from. It is a model's, so no source of values. */
  readonly answer?: string;
}

/** The request, with each long source cut down to what it needs. */
export async function withGathered<
  Request extends Pick<EditRequest, "instruction" | "earlier" | "sources">,
>(request: Request, run: RunRole, signal?: AbortSignal): Promise<Request> {
  const { sources, instruction, earlier = [] } = request;
  return sources
    ? {
        ...request,
        sources: await gather(sources, [instruction, ...earlier], recording(run, [], signal)),
      }
    : request;
}
