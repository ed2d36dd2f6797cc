import { useEffect, useState } from "react";
import { AiStatus } from "../../ai/run-remotely.ts";

export type AiState = AiStatus | "asking" | "unreachable";

/** What the server says of its model, and a way to ask again. */
export function useAiStatus(): readonly [AiState, () => void] {
  const [state, setState] = useState<AiState>("asking");
  useEffect(() => {
    if (state !== "asking") return;
    fetch("/v1/status")
      .then(async (response) => {
        setState(AiStatus.parse(await response.json()));
      })
      .catch(() => {
        setState("unreachable");
      });
  }, [state]);
  return [
    state,
    () => {
      setState("asking");
    },
  ];
}
