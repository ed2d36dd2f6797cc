import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { generateCertificates } from "office-addin-dev-certs";

/** Microsoft's development certificate for localhost and 127.0.0.1 or for these names, trusted by nothing else. */
export async function makeCertificate(names?: string[]) {
  const folder = mkdtempSync(path.join(tmpdir(), "verbatim-"));
  const [ca, cert, key] = ["ca.crt", "localhost.crt", "localhost.key"].map((name) =>
    path.join(folder, name),
  );
  await generateCertificates(ca, cert, key, undefined, names);
  return {
    files: { ca, cert, key },
    pem: { ca: readFileSync(ca), cert: readFileSync(cert), key: readFileSync(key) },
    remove: () => rmSync(folder, { recursive: true }),
  };
}

export type Certificate = Awaited<ReturnType<typeof makeCertificate>>;
