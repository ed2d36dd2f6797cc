import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createCanvas, GlobalFonts } from "@napi-rs/canvas";
import type { Random } from "../../evals/random.ts";
import {
  LANGUAGE_CODES,
  LANGUAGES,
  withDigits,
  type LanguageCode,
} from "../../src/core/language/language.ts";
import { BETWEEN, LETTER, SIGNS, windowsOf } from "../../src/hosts/files/scan/figure-net.ts";
import { greyOf, softened } from "../../src/hosts/files/scan/grey.ts";
import { LOCALES } from "../../src/locales/all.ts";

export interface Sample {
  readonly window: Float32Array;
  /** Its place in `SIGNS`. */
  readonly sign: number;
}

const [WIDTH, HEIGHT, MARGIN] = [320, 56, 8];
const pen = createCanvas(WIDTH, HEIGHT).getContext("2d");

const folder = fileURLToPath(new URL("node_modules/", import.meta.url));
const FONTS = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((file) => /_(?:400Regular|700Bold)\.ttf$|-arabic-[47]00-normal\.woff2$/.test(file))
  .sort()
  .map((file, index) => {
    GlobalFonts.registerFromPath(folder + file, `font${index}`);
    return { name: `font${index}`, isCommon: /noto-(?:naskh|sans)/.test(file) };
  });
const COMMON = FONTS.filter(({ isCommon }) => isCommon);
const OTHERS = FONTS.filter(({ isCommon }) => !isCommon);

const WORDS = Object.fromEntries(
  LANGUAGE_CODES.map((code) => [
    code,
    JSON.stringify(LOCALES[code]).match(code === "en" ? /[A-Za-z]{2,}/g : /[ء-يپچژکگی]{2,}/g)!,
  ]),
);

function canDraw(text: string): boolean {
  const shapeOf = (sign: string) => {
    const { width, actualBoundingBoxAscent } = pen.measureText(sign);
    return `${width} ${actualBoundingBoxAscent}`;
  };
  return [...text].every((sign) => shapeOf(sign) !== shapeOf("\u{10FFFD}"));
}

function figure(random: Random, language: LanguageCode): string {
  const zeros = random.pick([0, 0, 0.5]);
  const digits = (count: number) =>
    Array.from({ length: count }, () => (random.chance(zeros) ? 0 : random.whole(0, 9))).join("");
  const marks = [...(language === "en" ? ".,.,.,/-" : "٫٬٫٬٫٬.,,/،")];
  const groups = Array.from({ length: random.whole(1, 3) }, () => digits(random.whole(1, 3)));
  const bare = groups.reduce((all, group) => all + random.pick(marks) + group);
  const percent = language === "en" ? "%" : "٪";
  const dressed = [`(${bare})`, `-${bare}`, `${bare}-`, bare + percent, percent + bare, "-"];
  return withDigits(random.chance(0.25) ? random.pick(dressed) : bare, LANGUAGES[language].digits);
}

const signOf = (drawn: string): string =>
  ({ "،": "٬", "٪": "%" })[drawn] ??
  (/[۰-۹]/.test(drawn) ? withDigits(drawn, LANGUAGES.ar.digits) : drawn);

/** The windows along one made-up line, as a poor scanner would show it. */
export function samplesOfLine(random: Random, digitHeight: number, commonShare: number): Sample[] {
  const language = random.pick(["en", "fa", "fa", "ar", "ar"] as const);
  const word = () => random.pick(WORDS[language]!);
  const digits = [...figure(random, language)];
  const pieces = random.chance(0.75)
    ? digits
    : random.pick([[word()], [word()], [word(), " ", ...digits], [...digits, " ", word()]]);
  pen.font = `100px ${random.pick(commonShare > 0 && random.chance(commonShare) ? COMMON : OTHERS).name}`;
  if (!canDraw(pieces.join(""))) return [];
  const tall = pen.measureText(withDigits("1279", LANGUAGES[language].digits));
  const size = random.between(9, 19);
  const zoom = size / (tall.actualBoundingBoxAscent + tall.actualBoundingBoxDescent);
  const [stretch, spacing] = [zoom * random.between(0.8, 1.25), random.between(-0.05, 0.14) * size];
  const middle = HEIGHT / 2 + random.between(0, 1);
  const rise = (tall.actualBoundingBoxAscent - tall.actualBoundingBoxDescent) / 2;

  pen.resetTransform();
  pen.clearRect(0, 0, WIDTH, HEIGHT);
  const weight = random.chance(0.3) ? random.between(0.5, 3) : 0;
  let x = MARGIN + random.between(0, 1);
  const drawn = pieces.map((piece) => {
    const { width, actualBoundingBoxLeft, actualBoundingBoxRight } = pen.measureText(piece);
    // Each glyph is bent a little, to stand for the fonts that are not here.
    const [slant, tilt, growth] = [0.07, 0.04, 0.04].map((spread) => random.gaussian() * spread);
    const isSign = piece.length === 1;
    pen.setTransform(
      stretch,
      isSign ? tilt! * zoom : 0,
      slant! * zoom,
      zoom * (1 + growth!),
      x,
      middle,
    );
    pen.fillText(piece, 0, rise);
    pen.lineWidth = weight;
    if (weight > 0) pen.strokeText(piece, 0, rise);
    const [left, right] = [
      x - actualBoundingBoxLeft * stretch,
      x + actualBoundingBoxRight * stretch,
    ];
    x += width * stretch + spacing;
    return isSign
      ? { sign: signOf(piece), left: (left + right) / 2, right: (left + right) / 2 }
      : { sign: LETTER, left: x - spacing - width * stretch, right: x - spacing };
  });
  if (x > WIDTH - MARGIN) return [];

  const clean = greyOf(pen.getImageData(0, 0, Math.ceil(x) + MARGIN, HEIGHT));
  const noise = random.between(0, 14);
  const noisy = Uint8ClampedArray.from(
    (random.chance(0.35) ? softened(clean) : clean).data,
    (shade) => shade * 0.92 + random.gaussian() * noise,
  );
  const run = {
    left: MARGIN - random.between(2, 6),
    right: x + random.between(2, 6),
    middle: middle + random.gaussian() * size * 0.06,
    size: size * Math.exp(random.gaussian() * 0.08),
  };
  const scale = digitHeight / run.size;
  const page = { ...clean, data: new Uint8Array(noisy.buffer) };
  return windowsOf(page, run, digitHeight).flatMap((window, step) => {
    const at = run.left + step / scale;
    const [nearest] = drawn
      .filter(({ sign }) => sign !== " ")
      .map(({ sign, left, right }) => ({ sign, away: Math.max(left - at, at - right) * scale }))
      .sort((a, b) => a.away - b.away);
    const { sign, away } = nearest!;
    // At the rim of a sign either answer will do, and there is more space than needs learning.
    if (away > 1.3 && away < 2.1) return [];
    if ((away > 1.3 || sign === LETTER) && random.chance(0.5)) return [];
    return { window, sign: SIGNS.indexOf(away > 1.3 ? BETWEEN : sign) };
  });
}
