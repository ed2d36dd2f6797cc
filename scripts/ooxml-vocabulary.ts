import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

// Writes the names and values that the OOXML schemas define, which are all that a cleaned copy keeps
// unlisted. Give it the `data` folder of github.com/dotnet/Open-XML-SDK (MIT), then run Prettier.

interface Schema {
  readonly TargetNamespace: string;
  readonly Types?: readonly { Name: string; Attributes?: readonly { QName: string }[] }[];
  readonly Enums?: readonly { Facets: readonly { Value: string }[] }[];
}

const READ =
  "w w14 w15 w16se wp wp14 wp15 wps wpg wpc a a14 a16 asvg adec pic pic14 lc m v o w10".split(" ");
/** These lend attributes to others, or only point to a part of their own. */
const NAMED = "r mc w16du c cx dgm".split(" ");

const [, , folder = "data"] = process.argv;
const read = (...names: string[]): unknown =>
  JSON.parse(new TextDecoder().decode(readFileSync(path.join(folder, ...names))));
const listed = (words: readonly string[]): string => [...new Set(words)].sort().join(" ");

const prefixes = new Map(
  (read("namespaces.json") as { Prefix: string; Uri: string }[])
    .filter(({ Prefix }) => [...READ, ...NAMED].includes(Prefix))
    .map(({ Prefix, Uri }) => [Uri, Prefix]),
);
const schemas = readdirSync(path.join(folder, "schemas"))
  .map((name) => read("schemas", name) as Schema)
  .filter(({ TargetNamespace }) => READ.includes(prefixes.get(TargetNamespace) ?? ""));
const types = schemas.flatMap(({ Types = [] }) => Types);

const vocabulary = {
  prefixes: Object.fromEntries(prefixes),
  elements: listed(types.flatMap(({ Name }) => Name.slice(Name.indexOf("/") + 1) || [])),
  attributes: listed(
    types.flatMap(({ Attributes = [] }) => Attributes.map(({ QName }) => QName.replace(/^:/, ""))),
  ),
  values: listed(
    schemas
      .flatMap(({ Enums = [] }) => Enums)
      .flatMap(({ Facets }) => Facets.flatMap(({ Value }) => Value.match(/\w+/g) ?? [])),
  ),
};
writeFileSync("src/hosts/docx/clean/vocabulary.json", JSON.stringify(vocabulary));
