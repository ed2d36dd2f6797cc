import { orElse } from "../rename/finder.ts";
import type { RenameWords } from "../rename/rename-words.ts";
import { runTogetherFinder } from "../rename/run-together.ts";
import { nameFinder } from "./name-finder.ts";

export const fa: RenameWords = {
  finder: (from, to) => orElse(nameFinder(from, to), runTogetherFinder(from, to)),
  caution: (from, to) => (/[او]$/.test(to) && !/[او]$/.test(from) ? "ezafe" : undefined),
  kindOfBody: "شرکت|بانک|مؤسسه|دانشگاه|سازمان",
  request: {
    rename: "نام|اسم|عنوان",
    verb: "تغییر|عوض|جایگزین|تبدیل",
    everywhere: "سراسر|همه|همهجا|کل|تمام",
    naming: "اصطلاح|واژه|کلمه|عبارت|طرف",
    filler: "لطفا|در|از|را|جا|قرارداد|متن|تعریفشده|بده|دهید|کن|کنید|شود",
    link: "به|با",
    joinedLink: "",
    opensTail: "در",
    goesOn: "^و|^(?:اما|ولی|مگر|فقط|در)$",
    company: "^شرکت ",
  },
};
