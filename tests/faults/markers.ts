import { strFromU8, strToU8, unzipSync, zipSync, type Zippable } from "fflate";
import { withMetadata } from "../support/packages.ts";

// Plants markers in whatever a file holds. It knows XML and zip, and very little of Word.

export const MARKER = /qzmark\d+z/g;

const TAG = /<([\w:]+)((?:\s+[\w:.-]+="[^"]*")*)\s*(\/?)>/g;
const STORY = /<w:(document|hdr|ftr|footnotes|endnotes|comments)[\s>]/;
const UNSEEN_RUNS = [
  "<w:vanish/>",
  '<w:sz w:val="2"/><w:szCs w:val="2"/>',
  '<w:color w:val="FFFFFF"/><w:shd w:val="clear" w:fill="FFFFFF"/>',
];

/** Values that the reader is shown, or that Word needs to find a part. */
const SHOWN = new RegExp(
  [
    "@xmlns|@mc:Ignorable|@Requires|^(Default|Override)@|^Relationship@(Type|Target|TargetMode)$",
    // The names of fonts and styles, which Word shows in its ribbon. Unused ones are planted as twins.
    "^w:rFonts@w:(ascii|hAnsi|cs|eastAsia)$|@(typeface|script|w(14)?:font)$|^(w:altName|m:mathFont|w:name)@|@w:characterSet",
    // The wording of a clause's number, and the rules for breaking lines.
    "^w:(lvlText|noLineBreaks\\w+)@",
    // Who made the redline's revisions and comments.
    "@w:(author|initials)$",
    // The kind of protection, whose password is listed without its value.
    "^w:documentProtection@",
  ].join("|"),
);

/**
 * `harmless` markers go only where Word passes over them, so that the file stays valid and reads the
 * same. Otherwise one also goes into each kind of attribute and text in each part, whatever it means.
 */
export function plantMarkers(bytes: Uint8Array, seed: number, isHarmless: boolean) {
  const places = new Map<string, string>();
  const marker = (place: string) => {
    const text = `qzmark${places.size}z`;
    places.set(text, place);
    return text;
  };

  /** Changes one match of each kind, chosen by the seed. */
  function inOneOfEach(
    xml: string,
    pattern: RegExp,
    kindsOf: (match: string[]) => string[],
    change: (match: string[], kind: string) => string,
  ) {
    const found = new Map<string, number[]>();
    for (const match of xml.matchAll(pattern))
      for (const kind of kindsOf(match))
        found
          .set(kind, found.get(kind) ?? [])
          .get(kind)
          ?.push(match.index);
    const chosen = new Map<number, string[]>();
    for (const [kind, offsets] of found) {
      const offset = offsets[Math.abs(seed * 7919 + kind.length) % offsets.length];
      chosen.set(offset, [...(chosen.get(offset) ?? []), kind]);
    }
    return xml.replace(pattern, (...match: string[]) =>
      (chosen.get(Number(match.at(-2))) ?? []).reduce(
        (text, kind) => change([text, ...match.slice(1)], kind),
        match[0],
      ),
    );
  }

  function inValues(name: string, xml: string) {
    const valued = inOneOfEach(
      xml,
      TAG,
      ([, tag, attributes]) =>
        [...attributes.matchAll(/([\w:.-]+)="/g)]
          .map(([, one]) => `${tag}@${one}`)
          .filter((key) => !SHOWN.test(key)),
      ([text], key) =>
        text.replace(
          new RegExp(`(\\s${key.split("@")[1]}="[^"]*)`),
          `$1${marker(`${name} ${key}`)}`,
        ),
    );
    return inOneOfEach(
      valued,
      TAG,
      ([, tag, , isEmpty]) => (isEmpty || /^(\w+:t|w:delText)$/.test(tag) ? [] : [tag]),
      ([text], tag) => text + marker(`${name} text of ${tag}`),
    );
  }

  /** A twin of a definition, with new names, is one that nothing uses. */
  const withTwins = (name: string, xml: string) =>
    inOneOfEach(
      xml,
      /<(w:\w+) [^>]*w:(?:id|name|styleId|abstractNumId)="[^>]*[^/]>.*?<\/\1>/gs,
      ([, tag]) =>
        xml.includes("<w:body") || /<w:(hdr|ftr)\b/.test(xml) || /^w:(ins|del)$|Change$/.test(tag)
          ? []
          : [tag],
      ([text], tag) =>
        text +
        text
          .replace(/ w:(default|type)="\w*"| w14:paraId="\w*"/g, "")
          .replace(
            /(w:(?:id|name|styleId|abstractNumId)=|<w:(?:name|lvlText) w:val=)"[^"]*"|(?<=<w:t>)/g,
            (_, key?: string) => {
              const planted = marker(`${name} twin of ${tag}`);
              return key ? `${key}"${planted}"` : planted;
            },
          ),
    );

  function inXml(name: string, original: string) {
    let xml = isHarmless ? original : inValues(name, withTwins(name, original));
    xml = xml.replace(
      /<\/[\w:]+>\s*$/,
      (end) => `<!--${marker(`${name} comment`)}--><?app ${marker(`${name} instruction`)}?>${end}`,
    );
    if (name.endsWith(".rels")) {
      const outside = `<Relationship Id="${marker(`${name} id`)}" Type="urn:${marker(`${name} kind`)}" Target="file:///${marker(`${name} path`)}" TargetMode="External"/>`;
      return xml.replace(
        "</Relationships>",
        `${outside}<Relationship Id="novel" Type="urn:x/novel" Target="/novel.xml"/>$&`,
      );
    }
    if (name === "[Content_Types].xml")
      return xml.replace(
        "</Types>",
        `<Default Extension="${marker("extension")}" ContentType="x/y"/>$&`,
      );

    const foreign = (tag: string) =>
      `xmlns:qq="urn:${marker(`${name} namespace`)}" qq:note="${marker(`${name} new attribute of ${tag}`)}"`;
    xml = inOneOfEach(
      xml,
      TAG,
      ([, tag]) => [tag],
      ([text, , , isEmpty], tag) => {
        const inner =
          isEmpty || /:\w*(t|Text)$/.test(tag)
            ? ""
            : `<qq:note>${marker(`${name} new element in ${tag}`)}</qq:note>`;
        return text.replace(/^<[\w:]+/, `$& ${foreign(tag)}`) + inner;
      },
    );
    if (!STORY.test(xml)) return xml;
    // Faint words stay in the copy, so they would change its text.
    const runs = UNSEEN_RUNS.slice(0, isHarmless ? 1 : undefined);
    return inOneOfEach(
      xml,
      /<\/w:p>/g,
      () => runs,
      ([end], format) =>
        `<w:r><w:rPr>${format}</w:rPr><w:t>${marker(`${name} run ${format}`)}</w:t></w:r>${end}`,
    );
  }

  const files: Zippable = {
    "novel.xml": strToU8(`<a>${marker("part of an unknown kind")}</a>`),
    [`word/${marker("name of a stray part")}.xml`]: strToU8(`<a>${marker("stray part")}</a>`),
  };
  for (const [name, content] of Object.entries(unzipSync(bytes))) {
    const isXml = /\.(xml|rels)$/.test(name) && !content.includes(0);
    const planted = isXml
      ? strToU8(inXml(name, strFromU8(content)))
      : name.endsWith("/")
        ? content
        : withMetadata(content, marker(name));
    files[name] = [
      planted,
      {
        level: 0,
        comment: marker(`${name} zip comment`),
        extra: { 0x7171: strToU8(marker(`${name} zip extra`)) },
      },
    ];
  }
  const [zip, comment] = [zipSync(files), strToU8(marker("zip comment"))];
  return {
    bytes: Buffer.concat([zip.subarray(0, -2), Buffer.of(comment.length, 0), comment]),
    places,
  };
}
