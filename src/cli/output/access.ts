import {
  closeSync,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  openSync,
  writeFileSync,
  type BigIntStats,
} from "node:fs";
import type { Destination } from "./destination.ts";

const [OWNER, GROUP, OTHERS] = [0o700, 0o070, 0o007];
const READ = 0o444;
const UNCHANGED = -1;

/**
 * Makes a file with the owner and mode of the one that it will replace. If it replaces none, it is
 * closed to whoever could not read all that it was made from.
 */
export function createWithAccess(
  draft: string,
  bytes: Uint8Array,
  { replaced, sources }: Destination,
): void {
  const file = openSync(draft, "wx", replaced ? 0o600 : modeFrom(sources));
  try {
    if (replaced) keepAccess(file, replaced);
    else narrowToGroup(file, sources);
    writeFileSync(file, bytes);
    if (bytes.length > 0) fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

const canRead = (who: number, { mode }: BigIntStats): boolean => (Number(mode) & who & READ) !== 0;

/** The user's umask narrows it further. */
const modeFrom = (sources: readonly BigIntStats[]): number =>
  [GROUP, OTHERS]
    .filter((who) => sources.every((source) => canRead(who, source)))
    .reduce((mode, who) => mode | who, OWNER) & 0o666;

function keepAccess(file: number, { uid, gid, mode }: BigIntStats): void {
  const isInGroup =
    isAllowed(() => {
      fchownSync(file, Number(uid), Number(gid));
    }) || joins(file, gid);
  // Another group gets no more than everyone had.
  const forGroup = isInGroup ? Number(mode) & GROUP : (Number(mode) & OTHERS) << 3;
  isAllowed(() => {
    fchmodSync(file, (Number(mode) & (OWNER | OTHERS)) | forGroup);
  });
}

/** What only one group could read must not open to the group that new files happen to get. */
function narrowToGroup(file: number, sources: readonly BigIntStats[]): void {
  const { mode } = fstatSync(file);
  const [group, ...more] = new Set(
    sources.filter((source) => !canRead(OTHERS, source)).map(({ gid }) => gid),
  );
  if ((mode & GROUP) === 0 || group === undefined) return;
  if (more.length > 0 || !joins(file, group))
    isAllowed(() => {
      fchmodSync(file, mode & OWNER);
    });
}

const joins = (file: number, group: bigint): boolean =>
  fstatSync(file, { bigint: true }).gid === group ||
  isAllowed(() => {
    fchownSync(file, UNCHANGED, Number(group));
  });

/** Only root may give a file away, and some disks have no owners or modes. */
function isAllowed(change: () => void): boolean {
  try {
    change();
    return true;
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (["EPERM", "EACCES", "EINVAL", "ENOTSUP", "ENOSYS"].includes(code)) return false;
    throw error;
  }
}
