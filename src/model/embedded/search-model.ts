/** The model that searches by meaning on the user's own machine. IBM publishes it under Apache 2.0. */
export const SEARCH_MODEL = {
  repository: "ibm-granite/granite-embedding-97m-multilingual-r2",
  revision: "d0638e6c9b1f30388df3fd3187951b547c422883",
  /** Each with its SHA-256. */
  files: {
    "model.safetensors": "f3ea88b230492811046145513710e76b4cc8c2ad49e8708da0e7247e548903be",
    "tokenizer.json": "4f2842d568e2724370aec203652a42ac783c7937f8347a1a2cc7506d71f1582f",
  },
  megabytes: 220,
} as const;

export type ModelFile = keyof typeof SEARCH_MODEL.files;

/** Undefined where the file cannot be had. Whoever gives this function says why. */
export type ReadModelFile = (
  name: ModelFile,
  signal?: AbortSignal,
) => Promise<Uint8Array | undefined>;
