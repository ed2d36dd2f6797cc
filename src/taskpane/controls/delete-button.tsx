import { Button } from "@fluentui/react-components";
import { DeleteRegular } from "@fluentui/react-icons";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";

interface DeleteButtonProps {
  readonly label: string;
  readonly onDelete: () => void;
}

/** Asks by changing its label, since Word shows no `confirm` box for an add-in. */
export function DeleteButton({ label, onDelete }: DeleteButtonProps): ReactNode {
  const { t } = useTranslation();
  const [isAsking, setIsAsking] = useState(false);
  return (
    <Button
      size="small"
      appearance={isAsking ? "secondary" : "subtle"}
      icon={<DeleteRegular />}
      onClick={() => {
        if (isAsking) onDelete();
        else setIsAsking(true);
      }}
      onBlur={() => {
        setIsAsking(false);
      }}
    >
      {isAsking ? t("confirmDelete") : label}
    </Button>
  );
}
