import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { failureKey, type Failure } from "../../model/outcome.ts";
import { Notice } from "./notice.tsx";

export function FailureNotice({ failure }: { readonly failure: Failure }): ReactNode {
  const { t } = useTranslation();
  const key = failureKey(failure);
  return <Notice intent={key === "cancelled" ? "info" : "error"}>{t(`failure.${key}`)}</Notice>;
}
