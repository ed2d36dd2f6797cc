import { LANGUAGE_CODES, LANGUAGES } from "../core/language/language.ts";
import {
  element,
  serialize,
  type Attributes,
  type XmlElement,
  type XmlNode,
} from "../hosts/ooxml/xml.ts";
import { LOCALES } from "../locales/all.ts";
import { RIBBON_COMMAND, SELECTION_COMMAND, type Command } from "./commands.ts";

/** Where `npm run word` serves the pane. */
export const LOCAL_ORIGIN = "https://localhost:3443";

const ADD_IN_ID = "6f1d8c52-93b7-4e0a-a5c4-2b7e19d4f8a3";
const ICON_SIZES = ["16", "32", "80"];

const text = (name: string, content: string): XmlElement => element(name, {}, [content]);
const group = (name: string, ...children: XmlNode[]): XmlElement => element(name, {}, children);
const typed = (
  name: string,
  type: string,
  children: XmlNode[],
  attributes: Attributes = {},
): XmlElement => element(name, { "xsi:type": type, ...attributes }, children);
const value = (name: string, DefaultValue: string, attributes: Attributes = {}): XmlElement =>
  element(name, { ...attributes, DefaultValue });
const resource = (name: string, resid: string): XmlElement => element(name, { resid });

const [DEFAULT, ...TRANSLATIONS] = LANGUAGE_CODES;

function translated(
  name: string,
  override: string,
  key: Command["label"],
  attributes: Attributes = {},
): XmlElement {
  const overrides = TRANSLATIONS.map((code) =>
    element(override, { Locale: LANGUAGES[code].locale, Value: LOCALES[code].commands[key] }),
  );
  return element(name, { ...attributes, DefaultValue: LOCALES[DEFAULT].commands[key] }, overrides);
}

const icon = group(
  "Icon",
  ...ICON_SIZES.map((size) => element("bt:Image", { size, resid: `icon${size}` })),
);

function button({ id, label, tip }: Command): XmlElement {
  const action = typed("Action", "ShowTaskpane", [
    text("TaskpaneId", "Verbatim.Pane"),
    resource("SourceLocation", "pane"),
  ]);
  const supertip = group("Supertip", resource("Title", label), resource("Description", tip));
  return typed("Control", "Button", [resource("Label", label), supertip, icon, action], { id });
}

/** The add-in-only XML manifest: unlike the JSON one, perpetual Word on Windows can load it. */
export function manifestFor(origin: string, id = ADD_IN_ID): string {
  const iconAt = (size: string): string => `${origin}/icons/icon-${size}.png`;
  const pane = `${origin}/taskpane.html`;
  const ribbon = element("OfficeTab", { id: "TabHome" }, [
    element("Group", { id: "Verbatim.Group" }, [
      resource("Label", "name"),
      icon,
      button(RIBBON_COMMAND),
    ]),
  ]);
  const menu = element("OfficeMenu", { id: "ContextMenuText" }, [button(SELECTION_COMMAND)]);
  const string = (key: Command["label"]): XmlElement =>
    translated("bt:String", "bt:Override", key, { id: key });

  const commands = typed(
    "VersionOverrides",
    "VersionOverridesV1_0",
    [
      group(
        "Hosts",
        typed("Host", "Document", [
          group(
            "DesktopFormFactor",
            typed("ExtensionPoint", "PrimaryCommandSurface", [ribbon]),
            typed("ExtensionPoint", "ContextMenu", [menu]),
          ),
        ]),
      ),
      group(
        "Resources",
        group(
          "bt:Images",
          ...ICON_SIZES.map((size) => value("bt:Image", iconAt(size), { id: `icon${size}` })),
        ),
        group("bt:Urls", value("bt:Url", pane, { id: "pane" })),
        group(
          "bt:ShortStrings",
          value("bt:String", "Verbatim", { id: "name" }),
          string("open"),
          string("editSelection"),
        ),
        group("bt:LongStrings", string("openTip")),
      ),
    ],
    { xmlns: "http://schemas.microsoft.com/office/taskpaneappversionoverrides" },
  );

  const app = typed(
    "OfficeApp",
    "TaskPaneApp",
    [
      text("Id", id),
      text("Version", "1.0.0.0"),
      text("ProviderName", "Verbatim"),
      text("DefaultLocale", LANGUAGES[DEFAULT].locale),
      value("DisplayName", "Verbatim"),
      translated("Description", "Override", "description"),
      value("IconUrl", iconAt("32")),
      value("HighResolutionIconUrl", iconAt("64")),
      value("SupportUrl", `${origin}/`),
      group("Hosts", element("Host", { Name: "Document" })),
      // One below what writing needs, so that older Words load the pane and are told why not.
      group("Requirements", group("Sets", element("Set", { Name: "WordApi", MinVersion: "1.3" }))),
      group("DefaultSettings", value("SourceLocation", pane)),
      text("Permissions", "ReadWriteDocument"),
      commands,
    ],
    {
      xmlns: "http://schemas.microsoft.com/office/appforoffice/1.1",
      "xmlns:xsi": "http://www.w3.org/2001/XMLSchema-instance",
      "xmlns:bt": "http://schemas.microsoft.com/office/officeappbasictypes/1.0",
    },
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n${indented(app, "")}\n`;
}

function indented(node: XmlElement, margin: string): string {
  const inner = node.children.filter((one) => typeof one !== "string");
  if (inner.length === 0) return margin + serialize(node);
  const open = serialize(element(node.name, node.attributes)).replace(/\/>$/, ">");
  return [
    margin + open,
    ...inner.map((one) => indented(one, `${margin}  `)),
    `${margin}</${node.name}>`,
  ].join("\n");
}
