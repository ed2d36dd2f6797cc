import * as z from "zod/mini";

/** In bfloat16, which is the upper half of a float. */
export interface Weights {
  readonly shape: readonly number[];
  readonly bytes: Uint8Array;
}

const Entry = z.object({
  dtype: z.literal("BF16"),
  shape: z.array(z.number()),
  data_offsets: z.tuple([z.number(), z.number()]),
});

/** The file holds the length of a JSON header, that header, and then the numbers. */
export function readSafetensors(file: Uint8Array): (name: string) => Weights {
  const start = 8 + new DataView(file.buffer, file.byteOffset).getUint32(0, true);
  const header = z
    .record(z.string(), z.unknown())
    .parse(JSON.parse(new TextDecoder().decode(file.subarray(8, start))));
  return (name) => {
    const { shape, data_offsets: offsets } = Entry.parse(header[name]);
    return { shape, bytes: file.subarray(start + offsets[0], start + offsets[1]) };
  };
}

/** Some rows of a matrix, one after another. */
export function rowsOf({ shape, bytes }: Weights, rows: readonly number[]): Float32Array {
  const [, width = 0] = shape;
  const halves = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const floats = new Uint32Array(rows.length * width);
  rows.forEach((row, at) => {
    for (let column = 0; column < width; column++)
      floats[at * width + column] = halves.getUint16((row * width + column) * 2, true) << 16;
  });
  return new Float32Array(floats.buffer);
}
