import { Button, Field } from "@fluentui/react-components";
import { useId, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS, UnreadableDocument } from "../../hosts/ooxml/unreadable.ts";
import { chooseFile } from "../controls/choose-file.ts";
import { useLayout } from "../controls/layout.ts";
import { Name } from "../controls/outside-text.tsx";
import { attempt } from "../shell/jobs.ts";

const DOCX_FILES = ".docx,.docm,.dotx";

interface FileFieldProps {
  readonly label: string;
  readonly hint?: string;
  readonly accept?: string;
  /** The name of what is chosen. */
  readonly chosen: string | undefined;
  /** Gives a message if the file will not do. */
  readonly onFile: (bytes: Uint8Array, name: string) => Promise<string | undefined>;
  readonly onRemove?: () => void;
}

export function FileField({
  label,
  hint,
  accept = DOCX_FILES,
  chosen,
  onFile,
  onRemove,
}: FileFieldProps): ReactNode {
  const { t } = useTranslation();
  const [layout, id] = [useLayout(), useId()];
  const [problem, setProblem] = useState<string>();

  async function take(file: File): Promise<void> {
    try {
      if (file.size > LIMITS.unpackedBytes) throw new UnreadableDocument("too-large");
      setProblem(await onFile(new Uint8Array(await file.arrayBuffer()), file.name));
    } catch (error) {
      if (!(error instanceof UnreadableDocument)) throw error;
      setProblem(t(`unreadable.${error.why}`));
    }
  }

  return (
    <Field
      role="group"
      aria-labelledby={id}
      label={{ id, children: label, htmlFor: undefined }}
      hint={hint}
      validationMessage={problem}
    >
      <div className={layout.tight}>
        {chosen && (
          <p className={layout.prose}>
            <Name>{chosen}</Name>
          </p>
        )}
        <div className={layout.row}>
          <Button
            size="small"
            onClick={() => {
              chooseFile(accept, (file) => {
                attempt(take(file));
              });
            }}
          >
            {t("negotiate.chooseFile")}
          </Button>
          {chosen && onRemove && (
            <Button size="small" appearance="subtle" onClick={onRemove}>
              {t("negotiate.removeFile")}
            </Button>
          )}
        </div>
      </div>
    </Field>
  );
}
