/** An error that Word itself would give. Any other error is a gap in the test host, and fails the test. */
export class WordError extends Error {
  constructor(readonly code: string) {
    super(code);
  }
}
