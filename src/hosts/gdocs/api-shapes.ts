import * as z from "zod/mini";

// What Verbatim reads of the Docs API's answers. Google leaves out zeros and empty lists.

const number = z._default(z.number(), 0);
const string = z._default(z.string(), "");
const listOf = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniDefault<z.ZodMiniArray<Item>> =>
  z._default(z.array(item), []);
const mapOf = <Value extends z.ZodMiniType>(
  value: Value,
): z.ZodMiniPrefault<z.ZodMiniRecord<z.ZodMiniString, Value>> =>
  z.prefault(z.record(z.string(), value), {});

const ids = listOf(z.string());
const bySuggestion = mapOf(z.unknown());
const Suggested = z.object({ suggestedInsertionIds: ids, suggestedDeletionIds: ids });
export type Suggested = z.infer<typeof Suggested>;

const rgbColor = z.optional(z.object({ red: number, green: number, blue: number }));
/** With no `color`, it is see-through. */
export const OptionalColor = z.optional(z.object({ color: z.optional(z.object({ rgbColor })) }));
export type OptionalColor = z.infer<typeof OptionalColor>;
const shading = z.optional(z.object({ backgroundColor: OptionalColor }));

const inline = {
  ...Suggested.shape,
  textStyle: mapOf(z.unknown()),
  suggestedTextStyleChanges: bySuggestion,
};
const Inline = z.object(inline);
export type Inline = z.infer<typeof Inline>;

const ParagraphElement = z.object({
  startIndex: number,
  endIndex: number,
  textRun: z.optional(z.object({ ...inline, content: string })),
  footnoteReference: z.optional(z.object({ ...inline, footnoteId: string })),
  person: z.optional(
    z.object({
      ...inline,
      personProperties: z.optional(z.object({ name: string, email: string })),
    }),
  ),
  richLink: z.optional(
    z.object({ ...inline, richLinkProperties: z.optional(z.object({ title: string })) }),
  ),
  dateElement: z.optional(
    z.object({
      ...inline,
      dateElementProperties: z.optional(z.object({ displayText: string })),
      suggestedDateElementPropertiesChanges: bySuggestion,
    }),
  ),
  dropdown: z.optional(
    z.object({
      ...inline,
      dropdownProperties: z.optional(z.object({ displayValue: string })),
      suggestedDropdownPropertiesChanges: bySuggestion,
    }),
  ),
  equation: z.optional(Inline),
  inlineObjectElement: z.optional(Inline),
  autoText: z.optional(Inline),
  pageBreak: z.optional(Inline),
  columnBreak: z.optional(Inline),
  horizontalRule: z.optional(Inline),
});
export type ParagraphElement = z.infer<typeof ParagraphElement>;

const Bullet = z.object({ listId: string, nestingLevel: number });
export type Bullet = z.infer<typeof Bullet>;
const isSuggested = z.optional(z.boolean());

const Paragraph = z.object({
  elements: listOf(ParagraphElement),
  paragraphStyle: z.prefault(
    z.object({
      namedStyleType: string,
      direction: string,
      alignment: string,
      shading,
      indentStart: z.optional(z.object({ magnitude: number })),
    }),
    {},
  ),
  bullet: z.optional(Bullet),
  positionedObjectIds: ids,
  suggestedParagraphStyleChanges: bySuggestion,
  suggestedPositionedObjectIds: bySuggestion,
  suggestedBulletChanges: mapOf(
    z.object({
      bullet: z.prefault(Bullet, {}),
      bulletSuggestionState: z.prefault(
        z.object({ listIdSuggested: isSuggested, nestingLevelSuggested: isSuggested }),
        {},
      ),
    }),
  ),
});
export type Paragraph = z.infer<typeof Paragraph>;

type Container = Suggested & { readonly content: readonly StructuralElement[] };

export interface TableRow extends Suggested {
  readonly suggestedTableRowStyleChanges: object;
  readonly tableCells: readonly (Container & {
    readonly suggestedTableCellStyleChanges: object;
    readonly tableCellStyle?: z.infer<typeof shading>;
  })[];
}

export interface StructuralElement {
  readonly paragraph?: Paragraph;
  readonly sectionBreak?: Suggested;
  readonly table?: Suggested & { readonly tableRows: readonly TableRow[] };
  readonly tableOfContents?: Container;
}

const content = listOf(z.lazy(() => StructuralElement));
const Container = z.extend(Suggested, { content });
const TableRow = z.extend(Suggested, {
  suggestedTableRowStyleChanges: bySuggestion,
  tableCells: listOf(
    z.extend(Container, { suggestedTableCellStyleChanges: bySuggestion, tableCellStyle: shading }),
  ),
});
const StructuralElement: z.ZodMiniType<StructuralElement> = z.object({
  paragraph: z.optional(Paragraph),
  sectionBreak: z.optional(Suggested),
  table: z.optional(z.extend(Suggested, { tableRows: listOf(TableRow) })),
  tableOfContents: z.optional(Container),
});

const NestingLevel = z.object({
  glyphType: string,
  glyphFormat: string,
  glyphSymbol: string,
  startNumber: number,
});
export type NestingLevel = z.infer<typeof NestingLevel>;

const Story = z.object({ content });
const Embedding = z.optional(
  z.object({
    positioning: z.optional(z.object({ layout: string })),
    embeddedObject: z.optional(z.object({ embeddedDrawingProperties: z.optional(z.object({})) })),
  }),
);

const DocumentTab = z.object({
  body: Story,
  documentStyle: z.optional(z.object({ background: OptionalColor })),
  namedStyles: z.prefault(
    z.object({
      styles: listOf(
        z.object({
          namedStyleType: string,
          textStyle: inline.textStyle,
          paragraphStyle: z.optional(z.object({ shading })),
        }),
      ),
    }),
    {},
  ),
  headers: mapOf(Story),
  footers: mapOf(Story),
  footnotes: mapOf(Story),
  lists: mapOf(
    z.object({ listProperties: z.prefault(z.object({ nestingLevels: listOf(NestingLevel) }), {}) }),
  ),
  inlineObjects: mapOf(z.object({ inlineObjectProperties: Embedding })),
  positionedObjects: mapOf(z.object({ positionedObjectProperties: Embedding })),
  commentAnchors: mapOf(
    z.object({ ranges: listOf(z.object({ segmentId: string, startIndex: number })) }),
  ),
});
export type DocumentTab = z.infer<typeof DocumentTab>;

export interface Tab {
  readonly tabProperties: { readonly tabId: string };
  readonly documentTab?: DocumentTab;
  readonly childTabs: readonly Tab[];
}
const Tab: z.ZodMiniType<Tab> = z.object({
  tabProperties: z.object({ tabId: z.string() }),
  documentTab: z.optional(DocumentTab),
  childTabs: listOf(z.lazy(() => Tab)),
});

const Post = z.object({
  postId: string,
  content: string,
  createTime: z.optional(z.string()),
  author: z.prefault(z.object({ displayName: string, me: z.optional(z.boolean()) }), {}),
});
export type Post = z.infer<typeof Post>;
const thread = { headPost: z.prefault(Post, {}), replies: listOf(Post), status: string };

export const Document = z.object({
  documentId: z.optional(z.string()),
  title: z.optional(z.string()),
  /** Given only to those who may edit. */
  revisionId: z.optional(z.string()),
  /** In any other view the indexes are wrong for writing. */
  suggestionsViewMode: z.literal("SUGGESTIONS_INLINE"),
  tabs: z.array(Tab),
  comments: listOf(z.object({ ...thread, commentId: z.string(), anchorId: string })),
  suggestions: listOf(z.object({ ...thread, suggestionId: z.string() })),
});
export type Document = z.infer<typeof Document>;

/** The answer to `batchUpdate`. Each list has one item for each request. */
export const Receipt = z.object({
  commentUpdateState: string,
  suggestionResponses: listOf(
    z.object({
      createdSuggestionIds: ids,
      updatedSummarySuggestionIds: ids,
      deletedSuggestionIds: ids,
    }),
  ),
  replies: listOf(
    z.object({
      insertComment: z.optional(z.object({ commentThread: z.object({ commentId: z.string() }) })),
      addCommentReply: z.optional(z.object({ post: Post })),
    }),
  ),
});
export type Receipt = z.infer<typeof Receipt>;

export const Trial = z.object({ written: Receipt, read: Document });
export type Trial = z.infer<typeof Trial>;
