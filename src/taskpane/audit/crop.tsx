import { useMemo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Attachment } from "../../core/document/tables/attachment.ts";
import type { Box } from "../../core/document/tables/statement.ts";

/** A cell of a scan, for the lawyer to read with their own eyes. */
export function Crop({
  attachment,
  box,
}: {
  readonly attachment?: Attachment;
  readonly box?: Box;
}): ReactNode {
  const { t } = useTranslation();
  const picture = useMemo(() => box && attachment?.picture(box), [attachment, box]);
  return (
    picture && (
      <img
        src={picture}
        alt={t("audit.unauditable.picture")}
        style={{ alignSelf: "center", maxWidth: "100%", maxHeight: 56 }}
      />
    )
  );
}
