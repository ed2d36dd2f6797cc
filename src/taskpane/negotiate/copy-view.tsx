import { Button } from "@fluentui/react-components";
import { ArrowDownloadRegular } from "@fluentui/react-icons";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Copy } from "../../hosts/docx/clean/clean.ts";
import { leftoverInWords } from "../../reports/leftovers.ts";
import { Disclosure } from "../controls/disclosure.tsx";
import { downloadDocx } from "../controls/download-docx.ts";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Prose } from "../controls/outside-text.tsx";
import { Paged } from "../controls/paged.tsx";
import { attempt } from "../shell/jobs.ts";

interface CopyViewProps {
  readonly copy: Copy;
  readonly label: string;
  readonly name: string;
}

export function CopyView({
  copy: { bytes, removed, left },
  label,
  name,
}: CopyViewProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const list = (texts: readonly string[]): ReactNode => (
    <Paged items={texts} first={10}>
      {(text) => <Prose key={text}>{text}</Prose>}
    </Paged>
  );
  return (
    <section className={layout.tight} aria-label={label}>
      <Button
        appearance="primary"
        icon={<ArrowDownloadRegular />}
        onClick={() => {
          attempt(downloadDocx(name, bytes));
        }}
      >
        {label}
      </Button>
      <p className={layout.quiet}>
        {t(removed.length > 0 ? "negotiate.send.whatWent" : "negotiate.send.nothingWent")}
      </p>
      {removed.map(({ kind, count, details }) =>
        details.length > 0 ? (
          <Disclosure key={kind} label={t(`negotiate.removed.${kind}`, { count })}>
            {list(details)}
          </Disclosure>
        ) : (
          <p key={kind} className={layout.quiet}>
            {t(`negotiate.removed.${kind}`, { count })}
          </p>
        ),
      )}
      {left.length > 0 && (
        <Notice intent="warning">
          {t("negotiate.left")}
          {list(left.map((one) => leftoverInWords(one, t)))}
        </Notice>
      )}
    </section>
  );
}
