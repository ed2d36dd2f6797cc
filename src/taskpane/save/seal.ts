/** A file that the pane has made. */
export interface MadeFile {
  readonly name: string;
  readonly content: BlobPart;
}

/** Each key seals one file, so the nonce need not vary. */
const CIPHER = { name: "AES-GCM", iv: new Uint8Array(12) };
const KEY = { name: "AES-GCM", length: 256 };

/** Encrypts a file and its name under a new key, which is given as text fit for an address. */
export async function seal({
  name,
  content,
}: MadeFile): Promise<{ key: string; sealed: ArrayBuffer }> {
  const key = await crypto.subtle.generateKey(KEY, true, ["encrypt"]);
  const plain = await new Blob([name, "\0", content]).arrayBuffer();
  return {
    key: (await crypto.subtle.exportKey("jwk", key)).k ?? "",
    sealed: await crypto.subtle.encrypt(CIPHER, key, plain),
  };
}

export async function unseal(k: string, sealed: ArrayBuffer): Promise<MadeFile> {
  const key = await crypto.subtle.importKey("jwk", { kty: "oct", k }, KEY, false, ["decrypt"]);
  const plain = new Uint8Array(await crypto.subtle.decrypt(CIPHER, key, sealed));
  const end = plain.indexOf(0);
  return {
    name: new TextDecoder().decode(plain.subarray(0, end)),
    content: plain.subarray(end + 1),
  };
}
