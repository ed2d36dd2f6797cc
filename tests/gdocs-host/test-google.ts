import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { ZodError } from "zod";
import { carryOut } from "./editing.ts";
import { ApiError, authorOf, blankDocument, segmentsOf, USER, type TestDocument } from "./model.ts";
import { PROFILES, type Profile } from "./profiles.ts";
import { BatchUpdate, GetQuery, type Request } from "./request-shapes.ts";
import { documentJson } from "./to-json.ts";

export const DOCUMENT_ID = "contract";
const QUOTAS = { read: 300, write: 60 };

export interface Faults {
  access?: "edit" | "comment" | "view";
  /** The reference says that a commenter gets none. */
  commenterGetsRevision?: boolean;
  /** Suggestions become direct edits, with no error. */
  ignoresSuggestMode?: "everywhere" | "outside-scratch";
  /** The text is committed, and the threads of the user's document are not. */
  threadsFail?: boolean;
  /** These see each batch for the user's document. They may edit it, or throw an `ApiError`. */
  beforeWrite?: (requests: Request[]) => void;
  afterWrite?: () => void;
  beforeRead?: () => void;
}

/** The Docs REST API, and as much of Drive's as deletes a file. The token lists its scopes. */
export class TestGoogle {
  readonly documents = new Map<string, TestDocument>();
  /** Every call to the Docs API, with the status that it got. */
  readonly calls: {
    kind: "read" | "write";
    id?: string;
    at: number;
    status: number;
    body?: unknown;
  }[] = [];
  /** Time passes only when the product waits. */
  readonly clock = {
    time: 0,
    now: () => this.clock.time,
    sleep: (milliseconds: number) => Promise.resolve(void (this.clock.time += milliseconds)),
  };
  readonly profile: Profile;
  readonly faults: Faults;

  constructor(document: TestDocument, profile = PROFILES[0], faults: Faults = {}) {
    this.documents.set(DOCUMENT_ID, document);
    this.profile = profile;
    this.faults = faults;
  }

  get document() {
    return this.documents.get(DOCUMENT_ID)!;
  }

  /** The batches that were sent for the user's document, whether or not they were taken. */
  get batches() {
    return this.calls
      .filter(({ kind, id }) => kind === "write" && id === DOCUMENT_ID)
      .map(({ status, body }) => ({ status, ...(body as ReturnType<typeof BatchUpdate.parse>) }));
  }

  /** Uses up some of the quota, as another pane of the same user's would. */
  spend(kind: "read" | "write", count: number) {
    for (let call = 0; call < count; call++)
      this.calls.push({ kind, at: this.clock.time, status: 200 });
  }

  /** Somebody else works in the document. */
  collaborate(author: string, mode: "EDIT" | "SUGGEST", ...requests: Request[]) {
    for (const request of requests)
      carryOut(this.document, request, {
        author,
        suggests: mode === "SUGGEST",
        profile: this.profile,
      });
    this.document.revision++;
  }

  async listen() {
    const server = createServer((request, response) => {
      void text(request).then((body) => {
        const scopes = request.headers.authorization?.split(" ").slice(1) ?? [];
        const [status, answer] = this.#answer(
          request.method!,
          new URL(request.url!, "http://127.0.0.1"),
          scopes,
          body,
        );
        response
          .writeHead(status, { "content-type": "application/json" })
          .end(JSON.stringify(answer));
      });
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    return {
      url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      close: () => server.close().closeAllConnections(),
    };
  }

  #answer(method: string, url: URL, scopes: string[], body: string): [number, unknown] {
    const holds = (scope: string) => scopes.includes(`https://www.googleapis.com/auth/${scope}`);
    const [, file] = /^\/drive\/v3\/files\/([\w-]+)$/.exec(url.pathname) ?? [];
    // `drive.file` reaches only the files that the add-on made.
    if (file && method === "DELETE")
      return holds("drive.file") && file !== DOCUMENT_ID && this.documents.delete(file)
        ? [204, undefined]
        : [404, {}];

    const [path, id, verb] =
      /^\/v1\/documents(?:\/([\w-]+)(:batchUpdate)?)?$/.exec(url.pathname) ?? [];
    const kind = method === "GET" ? "read" : "write";
    const call = {
      kind,
      id,
      at: this.clock.time,
      status: 200,
      body: body && JSON.parse(body),
    } as const;
    try {
      const recent = this.calls.filter(
        (one) => one.kind === kind && one.status !== 429 && one.at > call.at - 60_000,
      );
      if (recent.length >= QUOTAS[kind]) throw new ApiError(429, "Quota exceeded.");
      if (!holds("documents"))
        throw new ApiError(403, "Request had insufficient authentication scopes.");
      if (!path || method !== (id && !verb ? "GET" : "POST") || (id && !this.documents.has(id)))
        throw new ApiError(404, "Requested entity was not found.");
      const answer = verb
        ? this.#update(id, call.body)
        : id
          ? this.#get(id, url.searchParams)
          : this.#create();
      this.calls.push(call);
      return [200, answer];
    } catch (error) {
      if (!(error instanceof ApiError || error instanceof ZodError)) throw error;
      const code = error instanceof ApiError ? error.code : 400;
      this.calls.push({ ...call, status: code });
      return [code, { error: { code, message: error.message } }];
    }
  }

  #faultsOf(id: string): Faults {
    if (id === DOCUMENT_ID) return this.faults;
    return this.faults.ignoresSuggestMode === "everywhere"
      ? { ignoresSuggestMode: "everywhere" }
      : {};
  }

  #create() {
    const documentId = `scratch-${this.calls.length}`;
    this.documents.set(documentId, blankDocument());
    return this.#get(documentId, new URLSearchParams());
  }

  #get(documentId: string, parameters: URLSearchParams) {
    const query = GetQuery.parse(Object.fromEntries(parameters));
    const { access = "edit", commenterGetsRevision, beforeRead } = this.#faultsOf(documentId);
    if (access === "view")
      throw new ApiError(403, "You do not have permission to view suggestions.");
    beforeRead?.();
    const document = this.documents.get(documentId)!;
    const hasComments = query.commentsViewMode === "COMMENTS_VIEW_MODE_INCLUDED";
    return {
      documentId,
      revisionId:
        access === "edit" || commenterGetsRevision ? `rev-${document.revision}` : undefined,
      ...documentJson(document, query.includeTabsContent ?? false, hasComments),
    };
  }

  #update(documentId: string, body: unknown) {
    const { requests, writeControl: { writeMode, requiredRevisionId } = {} } =
      BatchUpdate.parse(body);
    const { access = "edit", ...faults } = this.#faultsOf(documentId);
    faults.beforeWrite?.(requests);
    const old = this.documents.get(documentId)!;
    const isPost = (request: Request) =>
      request.insertComment ??
      request.addCommentReply ??
      request.deleteComment ??
      request.deleteCommentReply;
    const isDecision = (request: Request) => request.acceptSuggestion ?? request.rejectSuggestion;
    const commenterMay = (request: Request) =>
      isDecision(request)
        ? request.rejectSuggestion && authorOf(old, request.rejectSuggestion.suggestionId) === USER
        : isPost(request) || writeMode === "SUGGEST";
    if (access === "view" || (access === "comment" && !requests.every(commenterMay)))
      throw new ApiError(403, "Write access is required, comment-only access is not sufficient.");
    if (requiredRevisionId !== undefined && requiredRevisionId !== `rev-${old.revision}`)
      throw new ApiError(400, "The required revision ID does not match the latest revision.");

    // One invalid request fails them all, so they work on a copy.
    const document = copyOf(old);
    const suggests = writeMode === "SUGGEST" && !faults.ignoresSuggestMode;
    const done = requests.map((request) =>
      carryOut(document, request, { author: USER, suggests, profile: this.profile }),
    );
    if (faults.threadsFail) document.comments = old.comments;
    document.revision++;
    this.documents.set(documentId, document);
    const writeControl = { requiredRevisionId: `rev-${document.revision}` };
    faults.afterWrite?.();

    const hasThreads =
      suggests || requests.some((request) => isPost(request) ?? isDecision(request));
    const saved = faults.threadsFail ? "ALL_FAILED_UNKNOWN_REASON" : "ALL_SAVED";
    return {
      documentId,
      writeControl,
      replies: done.map(({ reply }) => reply),
      suggestionResponses: hasThreads ? done.map(({ affected }) => affected) : undefined,
      commentUpdateState: hasThreads ? saved : "NO_UPDATES_REQUESTED",
    };
  }
}

/** Editing replaces a cell's fields and never changes what they hold, so cells are copied shallowly. */
export function copyOf({ tabs, ...rest }: TestDocument): TestDocument {
  const document = {
    ...structuredClone(rest),
    tabs: tabs.map((tab) => ({
      ...tab,
      segments: Object.fromEntries(
        Object.entries(tab.segments).map(([id, cells]) => [id, [...cells]]),
      ),
    })),
  };
  for (const cells of segmentsOf(document))
    cells.forEach((one, index) => (cells[index] = { ...one }));
  return document;
}
