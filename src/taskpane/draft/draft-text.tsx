import { makeStyles, tokens } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { LANGUAGES, type LanguageCode } from "../../core/language/language.ts";
import { BLANK } from "../../features/draft/placeholders.ts";
import { inert } from "../../locales/isolated.ts";
import { useLayout } from "../controls/layout.ts";

const useStyles = makeStyles({
  blank: {
    backgroundColor: tokens.colorPaletteYellowBackground2,
    color: tokens.colorNeutralForeground1,
  },
});

interface DraftTextProps {
  readonly lines: readonly string[];
  readonly language: LanguageCode;
}

/** A contract's paragraphs, with their blanks marked. */
export function DraftText({ lines, language }: DraftTextProps): ReactNode {
  const [styles, layout] = [useStyles(), useLayout()];
  return lines.map((line, index) => (
    <p key={index} className={layout.prose} dir={LANGUAGES[language].direction} lang={language}>
      {inert(line)
        .split(BLANK)
        .map((part, at) =>
          at % 2 === 1 ? (
            <mark key={at} className={styles.blank}>
              {part}
            </mark>
          ) : (
            part
          ),
        )}
    </p>
  ));
}
