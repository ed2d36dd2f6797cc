import { useMemo } from "react";
import { auditWording, type AuditWording } from "../../features/audit/wording.ts";
import { useLanguage } from "../shell/i18n.ts";

export function useWording(): AuditWording {
  const language = useLanguage();
  return useMemo(() => auditWording(language), [language]);
}
