import { Suspense, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Source } from "../../core/source/source.ts";
import { Disclosure } from "../controls/disclosure.tsx";
import { SOURCES } from "../shell/briefing.ts";
import { lazyFlow, useLanguage } from "../shell/i18n.ts";
import { useSaved } from "../shell/saved-work.ts";

const SourceList = lazyFlow(async () => ({
  default: (await import("./source-list.tsx")).SourceList,
}));

interface SourcesProps {
  /** Under which they are saved. */
  readonly name?: string;
  readonly onChange?: () => void;
}

/** The matter's other papers. */
export function SourcesField({ name = SOURCES, onChange }: SourcesProps): ReactNode {
  const { t } = useTranslation();
  const [[sources], language] = [useSaved<readonly Source[]>(name), useLanguage()];
  const count = sources ? ` (${sources.length.toLocaleString(language)})` : "";
  return (
    <Disclosure label={t("sources.title") + count}>
      <Suspense>
        <SourceList name={name} onChange={onChange} />
      </Suspense>
    </Disclosure>
  );
}
