import { Button } from "@fluentui/react-components";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";

/** Where the clipboard is denied, as in some frames, the text is shown to be copied by hand. */
export function CopyButton({
  text,
  label,
}: {
  readonly text: string;
  readonly label: string;
}): ReactNode {
  const { t } = useTranslation();
  const [attempt, setAttempt] = useState<{ text: string; copied: boolean }>();
  const copied = attempt?.text === text ? attempt.copied : undefined;
  async function copy(): Promise<void> {
    const [result] = await Promise.allSettled([navigator.clipboard.writeText(text)]);
    setAttempt({ text, copied: result.status === "fulfilled" });
  }
  if (copied === false) {
    return (
      <textarea
        readOnly
        autoFocus
        dir="auto"
        aria-label={label}
        value={text}
        onFocus={(event) => {
          event.target.select();
        }}
      />
    );
  }
  return (
    <Button size="small" onClick={() => void copy()}>
      {copied ? t("copied") : label}
    </Button>
  );
}
