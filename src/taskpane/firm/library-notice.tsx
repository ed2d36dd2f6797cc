import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isolated } from "../../locales/isolated.ts";
import { Notice } from "../controls/notice.tsx";
import { usePane } from "../shell/store.ts";
import { Unreachable } from "../shell/unreachable.tsx";

const MOST_NAMED = 5;

/** A lawyer must not take a built-in playbook for want of knowing that the firm's is missing. */
export function LibraryNotice({ kind }: { readonly kind: "playbooks" | "clauses" }): ReactNode {
  const { t, i18n } = useTranslation();
  const library = usePane((state) => state.library);
  if (library === "unreachable") {
    return <Unreachable>{t("firm.unreachable")}</Unreachable>;
  }
  const files = (library?.unreadable ?? []).filter(
    (file) => /\.ya?ml$/i.test(file) === (kind === "playbooks"),
  );
  if (files.length === 0) return null;
  const named = new Intl.ListFormat(i18n.language).format(files.slice(0, MOST_NAMED).map(isolated));
  return (
    <Notice intent="warning">
      {t("firm.unreadable", { files: files.length > MOST_NAMED ? `${named}…` : named })}
    </Notice>
  );
}
