import * as z from "zod";

// From the API's discovery document, revision 20261006. An unknown field is an error, as at Google.

const segment = { tabId: z.string().optional(), segmentId: z.string().optional() };
const location = z.strictObject({ ...segment, index: z.int().min(0) });
const range = z
  .strictObject({ ...segment, startIndex: z.int().min(0), endIndex: z.int() })
  .refine(({ startIndex, endIndex }) => startIndex < endIndex, "The range should not be empty.");
const content = z
  .string()
  .min(1)
  .refine((text) => Buffer.byteLength(text) <= 2048, "The content is too long.");
const suggestion = z.strictObject({ suggestionId: z.string() });

const TEXT_STYLE = [
  "backgroundColor",
  "baselineOffset",
  "bold",
  "fontSize",
  "foregroundColor",
  "italic",
  "link",
  "smallCaps",
  "strikethrough",
  "underline",
  "weightedFontFamily",
];
const PARAGRAPH_STYLE = ["alignment", "direction", "namedStyleType"];
const styleOf = (names: string[]) => z.partialRecord(z.enum(names), z.unknown());
const maskOf = (names: string[]) =>
  z.string().refine((mask) => mask.split(",").every((name) => names.includes(name)));

/** The kinds that are imitated. Any other is turned down, whether or not Google has it. */
const Request = z
  .strictObject({
    insertText: z.strictObject({ location, text: z.string().min(1) }),
    deleteContentRange: z.strictObject({ range }),
    updateTextStyle: z.strictObject({
      range,
      textStyle: styleOf(TEXT_STYLE),
      fields: maskOf(TEXT_STYLE),
    }),
    updateParagraphStyle: z.strictObject({
      range,
      paragraphStyle: styleOf(PARAGRAPH_STYLE),
      fields: maskOf(PARAGRAPH_STYLE),
    }),
    insertTable: z.strictObject({ location, rows: z.int().min(1), columns: z.int().min(1) }),
    insertComment: z.strictObject({ range, content }),
    addCommentReply: z.union([
      z.strictObject({ commentId: z.string(), post: z.strictObject({ content }) }),
      suggestion.extend({ post: z.strictObject({ content }) }),
    ]),
    deleteComment: z.strictObject({ commentId: z.string() }),
    deleteCommentReply: suggestion.extend({ postId: z.string() }),
    acceptSuggestion: suggestion,
    rejectSuggestion: suggestion,
  })
  .partial()
  .refine((request) => Object.keys(request).length === 1, "Exactly one kind must be set.");

export const BatchUpdate = z.strictObject({
  requests: z.array(Request).min(1),
  writeControl: z
    .strictObject({
      writeMode: z.enum(["WRITE_MODE_UNSPECIFIED", "EDIT", "SUGGEST"]).optional(),
      requiredRevisionId: z.string().optional(),
    })
    .optional(),
});

export const GetQuery = z
  .strictObject({
    includeTabsContent: z.stringbool().optional(),
    suggestionsViewMode: z.literal("SUGGESTIONS_INLINE").optional(),
    commentsViewMode: z
      .enum(["COMMENTS_VIEW_MODE_INCLUDED", "COMMENTS_VIEW_MODE_OMITTED"])
      .optional(),
    prettyPrint: z.stringbool().optional(),
  })
  .refine((query) => !query.commentsViewMode || query.includeTabsContent)
  .refine((query) => !query.commentsViewMode?.endsWith("INCLUDED") || query.suggestionsViewMode);

export type Request = z.infer<typeof Request>;
export type Range = z.infer<typeof range>;
export type Location = z.infer<typeof location>;
