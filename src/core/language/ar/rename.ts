import { orElse } from "../rename/finder.ts";
import type { RenameWords } from "../rename/rename-words.ts";
import { runTogetherFinder } from "../rename/run-together.ts";
import { nameFinder } from "./name-finder.ts";

const isFeminine = (name: string): boolean => /^\S*(?:ة|ات)(?: |$)/.test(name);

export const ar: RenameWords = {
  finder: (from, to) => orElse(nameFinder(from, to), runTogetherFinder(from, to)),
  caution: (from, to) => (isFeminine(from) !== isFeminine(to) ? "agreement" : undefined),
  kindOfBody: "الشركة|البنك|المؤسسة",
  request: {
    rename: "اسم|عنوان|تسمية|مسمى",
    verb: "غيّر|استبدل|بدّل|تغيير|أعد|عدّل",
    everywhere: "كله|كامل|جميع|أينما|حيثما",
    naming: "طرف|المصطلح|مصطلح|المعرّف|لفظ|كلمة",
    filler: "في|من|العقد|ورد|وردت|المواضع|الطرف",
    link: "إلى|ب|ليصبح|لتصبح",
    joinedLink: "ب(?=ال\\S\\S)",
    opensTail: "في",
    goesOn: "^و|^(?:ثم|لكن|إلا|فقط|في)$",
    company: "^شركة ",
  },
};
