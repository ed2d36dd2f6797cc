// What the pane and the Apps Script code say to each other. Only plain data can pass between them.

export interface Segment {
  readonly tabId: string;
  /** Empty for the body. */
  readonly segmentId: string;
}

/** In UTF-16 code units from the start of the segment. */
export interface IndexRange extends Segment {
  readonly startIndex: number;
  readonly endIndex: number;
}

type Location = Segment & { readonly index: number };
export type ThreadName = { commentId: string } | { suggestionId: string };

/** The members of the Docs API's `Request` that Verbatim sends. */
export type Request =
  | { insertText: { location: Location; text: string } }
  | { deleteContentRange: { range: IndexRange } }
  | { updateTextStyle: { range: IndexRange; textStyle: object; fields: string } }
  | { updateParagraphStyle: { range: IndexRange; paragraphStyle: object; fields: string } }
  | { insertTable: { location: Location; rows: number; columns: number } }
  | { insertComment: { range: IndexRange; content: string } }
  | { addCommentReply: ThreadName & { post: { content: string } } }
  | { deleteComment: { commentId: string } }
  | { deleteCommentReply: ThreadName & { postId: string } }
  | { acceptSuggestion: { suggestionId: string } }
  | { rejectSuggestion: { suggestionId: string } };

export interface Update {
  readonly requests: readonly Request[];
  /** The revision that the requests were worked out from. Only replies can do without it. */
  readonly revisionId?: string;
}

/** An HTTP response from Google. */
export interface Answer {
  readonly status: number;
  readonly body: string;
}

export type DocsPart = "body" | "footnote" | "header" | "footer";

/** A paragraph, as both Apps Script and the REST API can name it. They share no index or id. */
export interface Spot {
  readonly tabId: string;
  readonly part: DocsPart;
  /** Its place among its siblings, after those of its table, row and cell. */
  readonly path: readonly number[];
  /** The `spotKey` of each way in which it may read, given its pending suggestions. */
  readonly keys: readonly string[];
}

export interface Selected {
  readonly first: Spot;
  readonly last: Spot;
  /** True for a bare cursor. */
  readonly isEmpty: boolean;
}

/** Letters and digits only, since the two APIs give breaks and objects as different characters. */
export const spotKey = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, "");

export interface SidebarSettings {
  /** The server of the pane. */
  readonly url: string;
  readonly language: string;
  readonly messages: Readonly<Record<"notAnswering" | "openPane" | "retry", string>>;
}

/** The functions that the pane may run. None takes the name of a document. */
export interface AddOnFunctions {
  readDocument(): Answer;
  updateDocument(update: Update): Answer;
  /** Suggests `text` in a scratch document. The body is `{written, read}`. */
  trySuggesting(text: string): Answer;
  readSelection(): Selected | null;
  selectParagraph(spot: Spot): void;
  identityToken(): string | null;
}

export const ADD_ON_FUNCTIONS = [
  "readDocument",
  "updateDocument",
  "trySuggesting",
  "readSelection",
  "selectParagraph",
  "identityToken",
] as const satisfies readonly (keyof AddOnFunctions)[];

/** The same functions, from the pane. */
export type AddOn = {
  readonly [Name in keyof AddOnFunctions]: (
    ...input: Parameters<AddOnFunctions[Name]>
  ) => Promise<ReturnType<AddOnFunctions[Name]>>;
};
