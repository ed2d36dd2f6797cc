export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(hostname);
}

/** For an address to call. Local model servers print 0.0.0.0 as theirs, and people copy it. */
export const isThisMachine = (hostname: string): boolean =>
  isLoopback(hostname) || ["0.0.0.0", "[::]"].includes(hostname);
