import { Button, makeStyles, tokens } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Playbook, PlaybookRule } from "../../features/playbook/playbook.ts";
import { groundsOf, quotationOf, type Quotation } from "../../features/playbook/wording.ts";
import { inert } from "../../locales/isolated.ts";
import { Disclosure } from "../controls/disclosure.tsx";
import { useLayout } from "../controls/layout.ts";
import { Name, Prose } from "../controls/outside-text.tsx";
import { Paged } from "../controls/paged.tsx";

const FIRST_SHOWN = 20;

const useStyles = makeStyles({
  quote: {
    margin: 0,
    paddingInlineStart: tokens.spacingHorizontalS,
    borderLeft: `2px solid ${tokens.colorNeutralStroke1}`,
    overflowWrap: "anywhere",
  },
  place: { fontSize: tokens.fontSizeBase200, fontWeight: tokens.fontWeightSemibold },
});

function Quoted({ place, quote, before }: Quotation & { readonly before?: Quotation }): ReactNode {
  const styles = useStyles();
  return (
    <blockquote className={styles.quote}>
      {before?.place !== place && <Name className={styles.place}>{place}</Name>}
      <Prose isQuiet>{quote}</Prose>
    </blockquote>
  );
}

/** The words that a rule was made from. */
export function Grounds({ rule }: { readonly rule: PlaybookRule }): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  return groundsOf(rule, t).map(({ heading, quotations }) => (
    <div key={heading} className={layout.tight}>
      <p className={layout.quiet}>{inert(heading)}</p>
      {quotations.map((one, at) => (
        <Quoted key={at} {...one} before={quotations[at - 1]} />
      ))}
    </div>
  ));
}

export function Unused({
  playbook,
  onChange,
}: {
  readonly playbook: Playbook;
  readonly onChange: (playbook: Playbook) => void;
}): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const { unused = [], guidance = [] } = playbook;
  if (unused.length === 0) return null;
  const quotations = unused.map((one) => quotationOf(one, t));
  return (
    <Disclosure label={t("playbook.unused", { number: unused.length })}>
      <Paged items={quotations} first={FIRST_SHOWN}>
        {(one, at) => (
          <div key={at} className={layout.tight}>
            <Quoted {...one} before={quotations[at - 1]} />
            <Button
              size="small"
              onClick={() => {
                onChange({
                  ...playbook,
                  guidance: [...guidance, one.quote],
                  unused: unused.toSpliced(at, 1),
                });
              }}
            >
              {t("playbook.keepAsGuidance")}
            </Button>
          </div>
        )}
      </Paged>
    </Disclosure>
  );
}
