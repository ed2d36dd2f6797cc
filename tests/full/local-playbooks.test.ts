import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { understand } from "../../src/core/contract/contract.ts";
import { settingOf } from "../../src/core/contract/setting.ts";
import { partiesOf } from "../../src/core/contract/sides.ts";
import { profileOf } from "../../src/core/contract/profile.ts";
import { articlesNumbered } from "../../src/core/source/articles.ts";
import { spellingKey } from "../../src/core/text/plain.ts";
import { suggestPlaybook } from "../../src/features/playbook/suggest.ts";
import { DocxHost } from "../../src/hosts/docx/docx-host.ts";
import { openPaper } from "../../src/hosts/files/open-paper.ts";
import { builtInNames, builtInPlaybook } from "../../src/library/built-in-playbooks.ts";
import { corpusPath } from "../support/corpus.ts";

const all = await Promise.all(
  (await builtInNames()).map(async (name) => ({ name, playbook: await builtInPlaybook(name) })),
);
const cited = all.flatMap(({ playbook }) => playbook.rules.flatMap(({ law = [] }) => law));

/** For each article, a term that shows it to be on the point for which it is cited. */
const STATUTES = {
  "قانون مدنی": {
    file: "contracts-fa/statutes/ir-civil-code.txt",
    terms: `10 قراردادهای خصوصی|227 علت خارجی|229 حیطه اقتدار|230 بیشتر یا کمتر|237 اجبار به وفای
      |238 خرج ملتزم|239 حق فسخ|247 مال غیر|355 مساحت|377 خودداری|387 قبل از تسلیم
      |390 مستحق‌للغیر|391 غرامات|401 خیار شرط|422 ارش|436 تبری|448 سقوط|454 تصرفات ناقله
      |468 مدت اجاره|474 به دیگری اجاره|478 معیوب|481 قابلیت انتفاع|486 تعمیرات|490 مواعدی
      |492 غیر موردی|493 تفریط|494 اجرت‌المثل|496 خیار فسخ|498 منتقل|502 بدون اذن
      |503 وضع بنا|678 جنون|679 عدم عزل`,
  },
  "قانون روابط موجر و مستأجر ۱۳۷۶": {
    file: "contracts-fa/statutes/ir-landlord-tenant-1376.txt",
    terms: `2 شهود|3 یک هفته|4 ودیعه|6 قیمت عادله|7 حق افزایش|8 اجاره متعارف|9 نپرداخته
      |10 نظر دادگاه|11 قبل از تصویب`,
  },
  "نظام المعاملات المدنية": {
    file: "contracts-ar/statutes/sa-civil-transactions.txt",
    terms: `44 العربون|97 ظروف استثنائية|107 إعذاره|108 حكم قضائي|173 إعفاء المدين
      |178 مبلغا نقديا|179 التعويض الاتفاقي|330 تعرضه|335 استحق المبيع|337 ضمان الاستحقاق
      |338 عيب|339 يعلم بالعيب|343 ضمان العيب|344 لا تسمع|419 الإصلاحات الضرورية|420 هلاكا كليا
      |421 إنقاص الأجرة|422 إنشاءات|423 التعرض|430 تعديه|437 يتنازل|440 تجدده|442 عذر طارئ
      |465 لشروط العقد|466 مقاول آخر|467 قبل تسليمه|468 تسلمه|469 الوفاء بالأجر|470 المقايسة
      |471 أجر إجمالي|473 من الباطن`,
  },
};

it("cites no statute whose text is not in the corpus", () => {
  expect(new Set(cited.map(({ statute }) => statute))).toEqual(new Set(Object.keys(STATUTES)));
});

it.each(Object.entries(STATUTES))("finds each article cited from %s", async (name, statute) => {
  const paper = await openPaper(statute.file, readFileSync(corpusPath("corpus", statute.file)));
  const found = [...statute.terms.matchAll(/(\d+) ([^|]+)/g)].filter(([, article, term]) =>
    articlesNumbered(paper, article!).some(({ lines }) =>
      spellingKey(lines.map(({ text }) => text).join(" ")).includes(spellingKey(term!)),
    ),
  );

  expect(new Set(found.map(([, article]) => article))).toEqual(
    new Set(cited.filter((one) => one.statute === name).map(({ article }) => article)),
  );
});

it.each([
  ["fa-construction-jv", "ir", "iran-joint-development-owner", "iran-joint-development-builder"],
  ["fa-lease", "ir", "iran-lease-landlord", "iran-lease-tenant"],
  ["fa-software-dev-1", "ir", "general-fa-buyer", "general-fa-provider"],
  ["ar-construction", "eg", "arab-construction-employer", "arab-construction-contractor"],
  ["ar-engineer-design", "eg", "arab-construction-employer", "arab-construction-contractor"],
  ["ar-lease", "eg", "arab-lease-landlord", "arab-lease-tenant"],
  ["ar-lease-roof-sign", "eg", "arab-lease-landlord", "arab-lease-tenant"],
  ["ar-sale-with-lien", "eg", "arab-sale-seller", "arab-sale-buyer"],
  ["ar-sale-car", "eg", "general-ar-provider", "general-ar-buyer"],
  ["ar-sale-business", "eg", "general-ar-provider", "general-ar-buyer"],
  ["ar-gift", undefined, "general-ar", "general-ar"],
])("places %s in %s, with %s and %s", async (name, country, ...playbooks) => {
  const file = corpusPath("corpus", `contracts-${name.slice(0, 2)}`, `${name}.docx`);
  const contract = understand(await (await DocxHost.open(readFileSync(file))).read());
  const profile = { ...profileOf(contract), ...settingOf(contract.lines) };

  expect(profile.country).toBe(country);
  expect(partiesOf(contract).map((us) => suggestPlaybook(all, profile, us)?.name)).toEqual(
    playbooks,
  );
});
