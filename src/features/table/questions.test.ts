import { expect, it } from "vitest";
import writeXlsxFile from "write-excel-file/universal";
import { docx, item, p, r } from "../../../tests/support/build.ts";
import { openList } from "../../hosts/files/open-list.ts";
import { enquiryOf, readQuestions } from "./index.ts";

const read = async (name: string, content: string | Uint8Array) =>
  readQuestions(await openList(name, Buffer.from(content)));
const askedIn = async (name: string, content: string | Uint8Array) =>
  (await read(name, content)).questions.map(({ question }) => question);

const [LAW, CAP] = ["Which law governs?", "Is there a cap, and is it above $1,000?"];

it.each([
  ["q.txt", `\uFEFF${LAW}  \r\n\r\n${CAP}\r\n${LAW}`],
  ["questions", `${LAW}\r${CAP}`],
  ["q.txt", `Project Oak\n=====\n\nGeneral\n1. ${LAW}\n\nLiability:\n2) ${CAP}`],
  ["q.txt", `Due diligence questions\n${LAW}\n# not now: Is it signed?\nLiability:\n${CAP}`],
  ["q.txt", `• ${LAW}\n- [ ] ${CAP}`],
  ["q.txt", `Q1: ${LAW}\n(b) ${CAP}`],
  ["q.txt", `1.1 ${LAW}\n2\t${CAP}`],
  ["q.txt", `1. ${LAW}\n2. Is there a cap, and\n   is it above $1,000?`],
  ["q.md", `# Questions\n\n1. ${LAW}\n2. ${CAP}`],
  ["q.csv", `${LAW}\n${CAP}`],
  ["q.csv", `Question\n${LAW}\n"${CAP}"`],
  ["q.csv", `Project Oak,,\n,,\nNo.,Point,Owner\n1,${LAW},Ann Lee\n2,"${CAP}",Bo`],
  ["q.csv", `sep=;\nNo.;Question\n1;${LAW}\n2;${CAP}`],
  ["q.csv", `Contract,${LAW},"${CAP}"\nlease.docx,,`],
])("reads %s: %j", async (name, text) => {
  expect(await askedIn(name, text)).toEqual([LAW, CAP]);
});

it.each([
  ["q.txt", "Governing law\nterm\n30-day notice to renew\n10% holdback\nIs it signed?"],
  ["q.txt", "Parties:\nDate:"],
  ["q.txt", "Governing law"],
  ["q.csv", "Governing law\nTerm\nChange of control"],
  ["q.csv", 'Which law governs?\n"Affiliate" means what?'],
])("takes each line of %s as it stands: %j", async (name, text) => {
  expect(await askedIn(name, text)).toEqual(text.split("\n"));
});

it("finds no question under an empty heading", async () => {
  expect(await askedIn("q.csv", "No.,Topic,Question\n")).toEqual([]);
});

it("names what it passed over", async () => {
  expect((await read("q.txt", `Term\n- ${LAW}`)).passedOver).toEqual(["Term"]);
});

it.each([
  ["q.txt", `Law: ${LAW}\nCap\t${CAP}`],
  ["q.csv", `Topic,Question\nLaw,${LAW}\nCap,"${CAP}"`],
])("takes a column's title from %s", async (name, text) => {
  expect((await read(name, text)).questions).toEqual([
    { title: "Law", question: `Law: ${LAW}` },
    { title: "Cap", question: `Cap: ${CAP}` },
  ]);
});

it("reads a Word list without its hidden text, and a workbook without its cover", async () => {
  const list = docx([
    p("Project Oak"),
    p(item(0), LAW, r(" SECRET", "<w:vanish/>")),
    p(item(0), CAP),
  ]);
  const workbook = await writeXlsxFile([
    { sheet: "Cover", data: [["Client", "Birch Ltd"]] },
    {
      sheet: "List",
      data: [
        ["No.", "Question"],
        [1, LAW],
        [2, CAP],
      ],
    },
  ]).toBlob();
  expect(await askedIn("q.docx", list)).toEqual([LAW, CAP]);
  expect(await askedIn("q.xlsx", new Uint8Array(await workbook.arrayBuffer()))).toEqual([LAW, CAP]);
});

it.each([
  ["fa", "پرسش‌ها\n\u200F۱- قانون حاکم چیست؟\n۲) مدت قرارداد", ["قانون حاکم چیست؟", "مدت قرارداد"]],
  [
    "ar",
    "الأسئلة:\n١. ما هي مدة العقد؟\nب) هل يجوز التنازل؟",
    ["ما هي مدة العقد؟", "هل يجوز التنازل؟"],
  ],
])("reads a list in %s, and answers in it", async (language, text, asked) => {
  expect(await askedIn("q.txt", text)).toEqual(asked);
  expect(enquiryOf(await read("q.txt", text)).language).toBe(language);
});
