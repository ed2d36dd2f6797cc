import { Link } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Unchecked } from "../../features/audit/unchecked.ts";
import { inert } from "../../locales/isolated.ts";
import type { Reveal } from "../check/reveal.ts";
import { useLayout } from "../controls/layout.ts";
import { Paged } from "../controls/paged.tsx";
import { useWording } from "./use-wording.ts";

interface UncheckedLinesProps {
  readonly lines: readonly Unchecked[];
  readonly reveal: Reveal;
}

export function UncheckedLines({ lines, reveal }: UncheckedLinesProps): ReactNode {
  const { t } = useTranslation();
  const [layout, wording] = [useLayout(), useWording()];
  if (lines.length === 0) return null;
  return (
    <div className={layout.tight}>
      <h2 className={layout.heading}>{t("audit.unchecked.title", { lines: lines.length })}</h2>
      <Paged items={lines} first={5}>
        {({ block, ...line }) => (
          <p key={line.id} className={layout.prose}>
            {inert(wording.unchecked(line))}{" "}
            {block !== undefined && (
              <Link
                inline
                onClick={() => {
                  reveal(block);
                }}
              >
                {t("audit.show")}
              </Link>
            )}
          </p>
        )}
      </Paged>
    </div>
  );
}
