import MarkdownIt, { type Token } from "markdown-it";
import type { Paragraph } from "../../../core/document/paper.ts";
import { opensClause } from "./wrapping.ts";
import { paragraphOf, textIn, type Stretch } from "./words.ts";

const parser = new MarkdownIt({ html: true });
/** A comment, which may never be closed; or a tag. */
const MARKUP = /(<!--[^]*?(?:-->|$)|<\/?[a-z][^<>]*>)/i;
/** Anything else in angle brackets is a blank to fill, such as <Customer>. */
const TAG =
  /^<\/?(?:a|b|i|u|s|p|em|strong|span|div|su[bp]|ins|mark|small|font|center|img|[bh]r|h[1-6]|[ou]l|li|t(?:able|head|body|[rdh])|details|summary)(?:\s+[\w-]+=[^]*|\s*\/)?>$/i;
const BREAKING = /^<\/?(?:br|p|div|h[1-6]|li|t[rdh])\b/i;

/** The text as it is shown: without the marks of emphasis and links, with list numbers and cells. */
export function markdownParagraphs(source: string): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  /** The last number of each open list. */
  const lists: (number | undefined)[] = [];
  let [label, row, column] = ["", -1, -1];
  const add = (stretches: readonly Stretch[]): void => {
    const paragraph = paragraphOf(stretches);
    if (paragraph.text === "") return;
    paragraphs.push({
      ...paragraph,
      ...(label && { label, depth: lists.length - 1 }),
      ...(column >= 0 && { cell: { row, column } }),
    });
    label = "";
  };
  for (const { type, info, markup, content, children } of parser.parse(source, {})) {
    if (type.endsWith("_list_open")) lists.push(undefined);
    else if (type.endsWith("_list_close")) lists.pop();
    else if (type === "list_item_open" && info === "") label = "•";
    else if (type === "list_item_open") {
      // A list may be typed "1. 1. 1.". Any other number is kept, since the text cites it.
      const last = lists.pop();
      const number = last !== undefined && Number(info) <= 1 ? last + 1 : Number(info);
      lists.push(number);
      label = `${String(number)}${markup}`;
    } else if (type === "tr_open") row++;
    else if (type === "tr_close") column = -1;
    else if (type === "th_open" || type === "td_open") column++;
    else if (type === "inline") inlineParagraphs(children ?? []).forEach(add);
    else if (type === "html_block") add(withoutTags(content));
    else if (type === "fence" || type === "code_block")
      for (const text of content.split(/\n\s*\n/)) add([{ text: text.replace(/\n +/g, "\n") }]);
  }
  return paragraphs;
}

/** Clauses such as "1.1" and «ماده ۲» are no list to Markdown, and are often typed on lines that touch. */
function inlineParagraphs(tokens: readonly Token[]): Stretch[][] {
  const lines: Stretch[][] = [[]];
  for (const { type, content } of tokens) {
    if (type === "softbreak") lines.push([]);
    else if (type === "hardbreak") lines.push([{ text: "\n" }]);
    else if (type === "html_inline") lines.at(-1)?.push(...withoutTags(content));
    else if (type !== "image") lines.at(-1)?.push({ text: content });
  }
  const paragraphs: Stretch[][] = [];
  lines.forEach((line, at) => {
    const [before, text] = [textIn(lines[at - 1] ?? []), textIn(line)];
    if (at === 0 || opensClause(before, text.trim())) paragraphs.push([...line]);
    else paragraphs.at(-1)?.push({ text: text.startsWith("\n") ? "" : " " }, ...line);
  });
  return paragraphs;
}

const withoutTags = (html: string): Stretch[] =>
  html.split(MARKUP).map((text): Stretch => {
    if (text.startsWith("<!--")) return { text: text.replace(/^<!--|-->$/g, ""), isHidden: true };
    if (!TAG.test(text)) return { text: parser.utils.unescapeAll(text) };
    return { text: BREAKING.test(text) ? "\n" : "" };
  });
