import { Badge, Checkbox } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { OutgoingComments } from "../../features/negotiate/outgoing-comments.ts";
import { isolated } from "../../locales/isolated.ts";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Name, Prose } from "../controls/outside-text.tsx";
import type { Negotiation } from "./negotiation.ts";

interface OutgoingCommentsViewProps {
  readonly comments: OutgoingComments;
  /** Without it, Verbatim can leave nothing out. */
  readonly hasFile: boolean;
  readonly update: Negotiation["update"];
}

export function OutgoingCommentsView({
  comments: { unseen, authors, theirs, leftOut },
  hasFile,
  update,
}: OutgoingCommentsViewProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  if (unseen.length === 0 && authors.length === 0) return null;
  return (
    <section className={layout.tight} aria-label={t("negotiate.send.comments")}>
      <h3 className={layout.heading}>{t("negotiate.send.comments")}</h3>
      {authors.map((name) => (
        <Checkbox
          key={name}
          checked={theirs.includes(name)}
          label={t("negotiate.send.isTheirs", { name: isolated(name) })}
          onChange={(_, { checked }) => {
            const others = theirs.filter((one) => one !== name);
            update((last) => ({ ...last, theirs: checked ? [...others, name] : others }));
          }}
        />
      ))}
      {unseen.length > 0 && <p className={layout.quiet}>{t("negotiate.send.onlyTicked")}</p>}
      {unseen.map(({ remark, key, isTicked, isStranded, looksInternal }, index) => (
        <div key={index}>
          <Checkbox
            checked={isTicked}
            label={
              <>
                <Name className={layout.quiet}>{remark.author || t("negotiate.noName")}</Name>{" "}
                {looksInternal && <Badge color="danger">{t("negotiate.send.internal")}</Badge>}
                <Prose>{remark.text}</Prose>
              </>
            }
            onChange={(_, { checked }) => {
              update((last) => ({ ...last, ticks: { ...last.ticks, [key]: checked === true } }));
            }}
          />
          {isStranded && <Notice intent="warning">{t("negotiate.send.stranded")}</Notice>}
        </div>
      ))}
      {!hasFile && leftOut.length > 0 && (
        <Notice intent="error">
          {t("negotiate.send.deleteByHand")}
          {leftOut.map(({ author, text }, index) => (
            <Prose key={index}>{`${author || t("negotiate.noName")}: ${text}`}</Prose>
          ))}
        </Notice>
      )}
    </section>
  );
}
