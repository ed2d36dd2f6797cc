import {
  Button,
  makeStyles,
  mergeClasses,
  Select,
  tokens,
  typographyStyles,
} from "@fluentui/react-components";
import { ArrowDownloadRegular, ArrowUndoRegular, FolderOpenRegular } from "@fluentui/react-icons";
import { useRef, useSyncExternalStore, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { LanguageCode } from "../../core/language/language.ts";
import { LanguageOptions } from "../controls/language-options.tsx";
import { useLayout } from "../controls/layout.ts";
import { Name } from "../controls/outside-text.tsx";
import { languageFor } from "../shell/i18n.ts";
import { attempt } from "../shell/jobs.ts";
import { OpenFile } from "./open-file.ts";
import type { Opened } from "./opening.ts";

const useStyles = makeStyles({
  bar: {
    padding: `${tokens.spacingVerticalS} ${tokens.spacingHorizontalM}`,
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
  },
  brand: typographyStyles.subtitle2,
  name: {
    flex: "1 1 120px",
    minWidth: 0,
    overflow: "hidden",
    textOverflow: "ellipsis",
    whiteSpace: "nowrap",
    paddingInline: tokens.spacingHorizontalM,
  },
});

interface ToolbarProps {
  readonly file: Opened | undefined;
  readonly onOpen: (file: File) => void;
  readonly onSample: (language: LanguageCode) => void;
}

export function Toolbar({ file, onOpen, onSample }: ToolbarProps): ReactNode {
  const { t } = useTranslation();
  const [styles, layout] = [useStyles(), useLayout()];
  const picker = useRef<HTMLInputElement>(null);
  return (
    <header className={mergeClasses(layout.row, styles.bar)}>
      <img src="icons/icon-64.png" alt="" width={24} height={24} />
      <span className={styles.brand}>Verbatim</span>
      <span className={styles.name}>
        {file && (
          <>
            <Name>{file.address.name}</Name>{" "}
            <span className={layout.quiet}>· {t("app.private")}</span>
          </>
        )}
      </span>
      <Button as="a" href="?table" target="_blank">
        {t("app.table")}
      </Button>
      <Select
        aria-label={t("app.samples")}
        value=""
        onChange={(_, { value }) => {
          onSample(languageFor(value));
        }}
      >
        <option value="" hidden>
          {t("app.samples")}
        </option>
        <LanguageOptions />
      </Select>
      <input
        ref={picker}
        hidden
        type="file"
        accept=".docx,.docm,.dotx,.pdf"
        onChange={({ target }) => {
          const chosen = target.files?.[0];
          if (chosen) onOpen(chosen);
          target.value = "";
        }}
      />
      <Button icon={<FolderOpenRegular />} onClick={() => picker.current?.click()}>
        {t("app.open")}
      </Button>
      {file instanceof OpenFile && <FileButtons file={file} />}
    </header>
  );
}

function FileButtons({ file }: { readonly file: OpenFile }): ReactNode {
  const { t } = useTranslation();
  const canUndo = useSyncExternalStore(file.subscribe, () => file.getView().canUndo);
  return (
    <>
      <Button
        icon={<ArrowUndoRegular />}
        disabledFocusable={!canUndo}
        onClick={() => {
          attempt(file.undo());
        }}
      >
        {t("app.undo")}
      </Button>
      <Button
        icon={<ArrowDownloadRegular />}
        appearance="primary"
        onClick={() => {
          attempt(file.download());
        }}
      >
        {t("app.download")}
      </Button>
    </>
  );
}
