import type { ReactNode } from "react";
import type { Redline } from "../../core/edit/redline.ts";
import { languageOf } from "../../core/language/script.ts";
import { PARAGRAPH_BREAK } from "../../core/text/characters.ts";
import { useLayout } from "../layout.ts";
import { excerptOf } from "./excerpt.ts";

export function RedlineView({ redline }: { readonly redline: Redline }): ReactNode {
  const layout = useLayout();
  const [block] = redline.blocks;
  return (
    <p className={layout.prose} dir={block?.direction} lang={languageOf(block?.text ?? "")}>
      {excerptOf(redline).map(({ kind, text }, index) => {
        if (kind === "kept") return text.replaceAll(PARAGRAPH_BREAK, "\n");
        const Mark = kind === "deleted" ? "del" : "ins";
        return (
          <Mark key={index} className={layout[kind]}>
            {text.replaceAll(PARAGRAPH_BREAK, "¶\n")}
          </Mark>
        );
      })}
    </p>
  );
}
