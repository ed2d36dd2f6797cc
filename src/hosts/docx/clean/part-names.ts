import { element, type XmlElement } from "../../ooxml/xml.ts";
import { contentTypesIn } from "../package.ts";

const TYPES_NAMESPACE = "http://schemas.openxmlformats.org/package/2006/content-types";
const RELATIONSHIPS_TYPE = "application/vnd.openxmlformats-package.relationships+xml";
const STEMS: Record<string, string | undefined> = {
  officeDocument: "document",
  theme: "theme/theme",
  image: "media/image",
  font: "fonts/font",
};

const extensionOf = (name: string): string =>
  /\.([a-z]{2,5}|mp\d)$/i.exec(name)?.[1]?.toLowerCase() ?? "bin";

/** The name that Word would give a part, since another program's may be that of a client's file. */
export function plainName(name: string, kind: string, isTaken: (name: string) => boolean): string {
  const [stem, extension] = [`word/${STEMS[kind] ?? kind}`, extensionOf(name)];
  if (new RegExp(`^${stem}\\d*\\.${extension}$`).test(name)) return name;
  for (let count = 0; ; count++) {
    const plain = `${stem}${String(count || "")}.${extension}`;
    if (!isTaken(plain)) return plain;
  }
}

/** The content types of the parts that stay. `names` gives each one's new name by its old. */
export function contentTypesOf(old: XmlElement, names: ReadonlyMap<string, string>): XmlElement {
  const typeOf = contentTypesIn(old);
  const overrides = [...names].map(([was, name]) =>
    element("Override", {
      PartName: `/${name}`,
      ContentType: typeOf(was) ?? "application/octet-stream",
    }),
  );
  const defaults = [
    element("Default", { Extension: "rels", ContentType: RELATIONSHIPS_TYPE }),
    element("Default", { Extension: "xml", ContentType: "application/xml" }),
  ];
  return element("Types", { xmlns: TYPES_NAMESPACE }, [...defaults, ...overrides]);
}
