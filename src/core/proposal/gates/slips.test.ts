import { expect, it } from "vitest";
import { readsAsInternal, slipsIn } from "./slips.ts";

const SECRETS = {
  texts: [
    "At least 45 days.",
    "At least 30 days from the date of the invoice.",
    "We cannot accept this. Subject to our client's instructions, ask finance whether a fee cut would do.",
    "Ask the broker.",
    "موکل این بند را نمی‌پذیرد. با مدیر مالی دربارهٔ تخفیف صحبت شود.",
    "لا يمكننا قبول هذا البند. نراجع المدير المالي بشأن الخصم.",
  ],
  shared: "Pay the fee in 90 days from the date of the invoice.\nGive notice of 30 days.",
};

it.each([
  "We cannot accept this.",
  "Subject to our client's instructions.",
  "We can accept 90 days from the date of the invoice.",
  "Our client is prepared to accept this.",
  "We need 30 days, as for notices.",
  "We will ask the client and revert. Client to confirm.",
  "As agreed between us, that is what we have to do.",
  "The licence is for internal use, and the report is privileged.",
  "We do not share that view.",
  "موکل این بند را نمی‌پذیرد.",
  "نمی‌توانیم این تغییر را بپذیریم، چون اطلاعات محرمانه است.",
  "لا يمكننا قبول هذا البند.",
  "يجب فحص البضاعة قبل الإرسال.",
])("has no warning for an ordinary reply: %s", (text) => {
  expect(slipsIn(text, SECRETS)).toEqual([]);
});

it.each([
  ["We could go to forty-five (45) days.", "figure", "forty-five (45) days"],
  ["تا ۴۵ روز ممکن است.", "figure", "۴۵ روز"],
  ["Internal: they will fold.", "internal", "Internal"],
  ["Note to client - can we live with it?", "internal", "Note to client"],
  ["That is above our fallback.", "internal", "our fallback"],
  ["I will ask finance whether a fee cut helps.", "phrase", "ask finance whether a fee cut"],
  ["We must ask the broker first.", "phrase", "ask the broker"],
  ["باید با مدیر مالی دربارهٔ تخفیف حرف بزنیم.", "phrase", "با مدیر مالی دربارهٔ تخفیف"],
  ["در نهایت کوتاه می‌آییم", "internal", "کوتاه می‌آییم"],
  ["ملاحظة للموكل: هل نقبل؟", "internal", "ملاحظة للموكل"],
])("names the words to look at in: %s", (text, kind, words) => {
  expect(slipsIn(text, SECRETS)).toEqual([{ kind, words }]);
});

it("tells an internal note from a mention of something internal", () => {
  expect(
    ["Internal: fold.", "This is needed for our internal audit."].map(readsAsInternal),
  ).toEqual([true, false]);
});
