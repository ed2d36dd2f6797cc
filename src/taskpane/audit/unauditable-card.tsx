import { Button, Field, Input, mergeClasses } from "@fluentui/react-components";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Attachment } from "../../core/document/tables/attachment.ts";
import { isNil, readFigure } from "../../core/document/tables/figure.ts";
import type { Unauditable } from "../../features/audit/sift.ts";
import { inert } from "../../locales/isolated.ts";
import { useLayout } from "../controls/layout.ts";
import { Crop } from "./crop.tsx";
import { useWording } from "./use-wording.ts";

interface UnauditableCardProps {
  readonly cell: Unauditable;
  readonly attachment?: Attachment;
  readonly onType: (text: string) => void;
}

/** It shows neither reading, nor what the sums expect, so that the lawyer too reads the cell unprompted. */
export function UnauditableCard({ cell, attachment, onType }: UnauditableCardProps): ReactNode {
  const { t } = useTranslation();
  const [layout, place] = [useLayout(), inert(useWording().place(cell.cell))];
  const [text, setText] = useState("");
  const [isRefused, setIsRefused] = useState(false);
  // A heading or a line of prose is typed whole.
  const isWords = cell.cell.row === "" && cell.cell.column === "";

  return (
    <form
      aria-label={place}
      className={mergeClasses(layout.tight, layout.card)}
      onSubmit={(event) => {
        event.preventDefault();
        if (readFigure(text) ?? (isNil(text) || (isWords && text.trim() !== ""))) onType(text);
        else setIsRefused(true);
      }}
    >
      <p className={mergeClasses(layout.heading, layout.prose)}>
        {place.charAt(0).toUpperCase() + place.slice(1)}
      </p>
      <p className={layout.quiet}>{t(`audit.unauditable.${cell.reason}`)}</p>
      {cell.box ? (
        <Crop attachment={attachment} box={cell.box} />
      ) : (
        <q dir="auto">{inert(cell.text)}</q>
      )}
      <Field
        size="small"
        label={t("audit.unauditable.value")}
        validationMessage={isRefused ? t("audit.unauditable.invalid") : undefined}
      >
        <div className={layout.spread}>
          <Input
            dir="auto"
            style={{ width: 0, flexGrow: 1 }}
            maxLength={200}
            value={text}
            onChange={(_, { value }) => {
              setText(value);
              setIsRefused(false);
            }}
          />
          <Button type="submit" size="small">
            {t("audit.unauditable.use")}
          </Button>
        </div>
      </Field>
    </form>
  );
}
