import { Button, mergeClasses } from "@fluentui/react-components";
import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Selection } from "../../core/document/host.ts";
import type { Markup, MarkupHost } from "../../core/document/markup.ts";
import { useLayout } from "../controls/layout.ts";
import { Name, Prose } from "../controls/outside-text.tsx";
import { Paged } from "../controls/paged.tsx";
import { Places } from "../controls/places.tsx";
import { attempt } from "../shell/jobs.ts";
import { useSnapshot } from "../shell/store.ts";
import { useWorked } from "../worker/use-worked.ts";
import { worker } from "../worker/worker.ts";

interface CommentListProps {
  readonly host: MarkupHost;
  readonly isBusy: boolean;
  readonly onChoose: (instruction: string, selection: Selection) => void;
}

const FIRST_PAGE = 10;

/** The document's open comments. Anyone may have written one, so it becomes an instruction only by a click. */
export function CommentList({ host, isBusy, onChoose }: CommentListProps): ReactNode {
  const { t } = useTranslation();
  const [layout, snapshot] = [useLayout(), useSnapshot()];
  const [markup, setMarkup] = useState<Markup>();
  useEffect(() => {
    attempt(host.read().then(setMarkup));
  }, [host, snapshot]);
  const { last: requests } = useWorked(worker.edit.commentRequests, markup && [markup]);
  if (!requests) return null;
  if (requests.length === 0) return <p className={layout.quiet}>{t("edit.comments.none")}</p>;
  return (
    <Paged items={requests} first={FIRST_PAGE}>
      {({ author, instruction, index, selection }, at) => (
        <div key={at} className={mergeClasses(layout.tight, layout.card)}>
          <div className={layout.spread}>
            <Places snapshot={selection.snapshot} indexes={[index]} />
            <Name className={layout.quiet}>{author}</Name>
          </div>
          <Prose>{instruction}</Prose>
          <div className={layout.row}>
            <Button
              size="small"
              disabledFocusable={isBusy}
              onClick={() => {
                onChoose(instruction, selection);
              }}
            >
              {t("edit.comments.use")}
            </Button>
          </div>
        </div>
      )}
    </Paged>
  );
}
