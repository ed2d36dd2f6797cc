/** Does the work when its answer is first asked for. */
export function once<Answer>(work: () => Answer): () => Answer {
  let done: { readonly answer: Answer } | undefined;
  return () => (done ??= { answer: work() }).answer;
}
