import { attribute, descendants, elementsOf } from "../../ooxml/xml.ts";
import type { Archive } from "../archive.ts";
import { loadXml, type Link } from "../package.ts";
import { isPublic } from "../../../core/document/appearance.ts";
import { wordsIn, type Tell } from "./ledger.ts";
import { propertiesIn } from "./traces.ts";

/** These were told of with the comments, headers and notes that they hold, or repeat the styles. */
const TOLD = /^(comments\w*|header|footer|stylesWithEffects)$/;

/** Says what goes with a relationship that no page needs. */
export async function tellDropped(
  archive: Archive,
  { kind, target, isExternal }: Link,
  tell: Tell,
): Promise<void> {
  if (isExternal) tell(isPublic(target) ? "unused" : "path", target);
  else if (/^(core|extended|custom)-?properties$/i.test(kind)) {
    const root = await loadXml(archive, target);
    for (const property of root ? propertiesIn(root) : []) tell("property", property);
  } else if (kind === "people")
    for (const person of elementsOf(await loadXml(archive, target)))
      tell("people", attribute(person, "author"));
  else if (kind === "glossaryDocument") {
    const root = await loadXml(archive, target);
    for (const block of root ? descendants(root, "w:docPartBody") : [])
      tell("unused", wordsIn(block));
  } else if (!TOLD.test(kind)) tell("data", target);
}
