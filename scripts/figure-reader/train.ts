import { readFileSync, writeFileSync } from "node:fs";
import { seeded, type Random } from "../../evals/random.ts";
import {
  activations,
  restore,
  sideOf,
  SIGNS,
  type Net,
  type StoredNet,
} from "../../src/hosts/files/scan/figure-net.ts";
import type { Sample } from "./samples.ts";

// A glyph that a font lacks must show as missing, and not come from this computer's fonts.
process.env.DISABLE_SYSTEM_FONTS_LOAD = "1";
const { samplesOfLine } = await import("./samples.ts");

/** The two readers differ in seed and in scale, so that they seldom make the same mistake. */
const READERS = { first: { seed: 1, digitHeight: 11 }, second: { seed: 2, digitHeight: 14 } };
const HIDDEN = [128, 96];
const LINES_A_ROUND = 1000;
/** It learns shapes from many fonts, and then the commonest fonts' own. */
const STAGES = [
  { rounds: 160, firstRate: 0.004, commonShare: 0 },
  { rounds: 45, firstRate: 0.0015, commonShare: 0.4 },
];

// `npm run train -- second 2` trains one reader, from a stage on.
const [only, firstStage = "1"] = process.argv.slice(2);
for (const [name, { seed, digitHeight }] of Object.entries(READERS)) {
  if (only && only !== name) continue;
  const file = new URL(`../../src/hosts/files/scan/${name}-reader.json`, import.meta.url);
  for (const [index, stage] of [...STAGES.entries()].slice(Number(firstStage) - 1)) {
    const random = seeded(seed + index * 10);
    const net =
      index === 0
        ? untrained(random, digitHeight)
        : restore(JSON.parse(readFileSync(file, "utf8")));
    train(net, random, stage);
    writeFileSync(file, `${JSON.stringify(stored(net))}\n`);
  }
}

function untrained(random: Random, digitHeight: number): Net {
  const sizes = [sideOf(digitHeight) ** 2, ...HIDDEN, SIGNS.length];
  const layers = sizes.slice(1).map((size, depth) => ({
    weights: Float32Array.from(
      { length: sizes[depth]! * size },
      () => random.gaussian() * Math.sqrt(2 / sizes[depth]!),
    ),
    biases: new Float32Array(size),
  }));
  return { digitHeight, layers };
}

function train(
  net: Net,
  random: Random,
  { rounds, firstRate, commonShare }: (typeof STAGES)[number],
): void {
  for (let round = 0; round < rounds; round++) {
    const samples = Array.from({ length: LINES_A_ROUND }, () =>
      samplesOfLine(random, net.digitHeight, commonShare),
    )
      .flat()
      .map((sample) => ({ sample, turn: random.between(0, 1) }))
      .sort((a, b) => a.turn - b.turn);
    const rate = firstRate * (1 - round / rounds);
    const right = samples.filter(({ sample }) => learn(net, sample, rate)).length;
    console.error(`Round ${round + 1}: ${((100 * right) / samples.length).toFixed(2)}% right`);
  }
}

/** One step of gradient descent. True if the sample was already read rightly. */
function learn(net: Net, { window, sign }: Sample, rate: number): boolean {
  const seen = [window, ...activations(net, window)];
  const chance = seen.at(-1)![sign]!;
  if (chance > 0.99) return true;
  let errors = seen.at(-1)!.map((one, index) => one - Number(index === sign));
  for (let depth = net.layers.length - 1; depth >= 0; depth--) {
    const [{ weights, biases }, inputs] = [net.layers[depth]!, seen[depth]!];
    const earlier = new Float32Array(inputs.length);
    for (let from = 0; from < inputs.length; from++) {
      const step = inputs[from]! * rate;
      if (step <= 0) continue;
      let blame = 0;
      for (let to = 0, at = from * biases.length; to < biases.length; to++, at++) {
        blame += weights[at]! * errors[to]!;
        weights[at]! -= step * errors[to]!;
      }
      earlier[from] = blame;
    }
    errors.forEach((error, to) => (biases[to]! -= rate * error));
    errors = earlier;
  }
  return chance > 0.5;
}

function stored({ digitHeight, layers }: Net): StoredNet {
  return {
    digitHeight,
    layers: layers.map(({ weights, biases }) => {
      const step = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / 127;
      const bytes = Int8Array.from(weights, (weight) => Math.round(weight / step));
      return {
        weights: Buffer.from(bytes.buffer).toString("base64"),
        step,
        biases: Array.from(biases, (bias) => Number(bias.toFixed(3))),
      };
    }),
  };
}
