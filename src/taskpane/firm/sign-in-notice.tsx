import { Button, Field, Input } from "@fluentui/react-components";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { plain } from "../../core/text/plain.ts";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { askServer } from "../shell/backend.ts";
import { updateSettings } from "../shell/storage.ts";
import type { SignedOut } from "./session.ts";

interface SignInNoticeProps {
  readonly signedOut: SignedOut;
}

/** It stands above the flows and blocks none, since most of them need no server. */
export function SignInNotice({ signedOut }: SignInNoticeProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const [typed, setTyped] = useState("");
  const [trouble, setTrouble] = useState<"failed" | "refused">();
  const { takesToken, signIn, wasRefused } = signedOut;
  const isRefused = wasRefused ? "refused" : undefined;
  const problem = trouble ?? isRefused ?? (takesToken || signIn ? undefined : "elsewhere");

  function submit(): void {
    // A Persian keyboard types its own digits, and a paste brings direction marks.
    const teamToken = /^[ -~]*$/.test(typed) ? typed.trim() : plain(typed).trim();
    const isSendable = /^[!-~]+$/.test(teamToken);
    setTrouble(isSendable ? undefined : "refused");
    if (!isSendable) return;
    updateSettings({ teamToken });
    void askServer();
  }

  return (
    <section className={layout.tight} aria-label={t("firm.signIn.action")}>
      <Notice intent={problem ? "warning" : "info"}>
        {t(`firm.signIn.${problem ?? "needed"}`)}
      </Notice>
      {signIn && (
        <Button
          appearance="primary"
          onClick={() => {
            setTrouble(undefined);
            signIn().then(askServer, (error: unknown) => {
              console.warn(error);
              setTrouble("failed");
            });
          }}
        >
          {t("firm.signIn.withAccount")}
        </Button>
      )}
      {takesToken && (
        <form
          className={layout.tight}
          onSubmit={(event) => {
            event.preventDefault();
            submit();
          }}
        >
          <Field label={t("firm.signIn.token")}>
            <Input
              type="password"
              dir="ltr"
              autoComplete="current-password"
              value={typed}
              onChange={(_, { value }) => {
                setTyped(value);
              }}
            />
          </Field>
          <div className={layout.row}>
            <Button type="submit" disabled={typed.trim() === ""}>
              {t("firm.signIn.action")}
            </Button>
          </div>
        </form>
      )}
    </section>
  );
}
