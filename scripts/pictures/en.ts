import type { Story } from "./story.ts";

export const en: Story = {
  us: "Harbour counsel",
  them: "Northwind counsel",
  client: "Customer",
  instructions: "We order stock from these forecasts, so we need time to change supplier.",
  heading: "Liability",
  overview:
    "The Supplier can leave on a week’s notice, while you are bound for two years and your liability has no limit. Both must change before you sign.",
  leftAlone: "English law and renewals of twelve months are usual for this kind of contract.",
  verdicts: {
    "Our liability": {
      status: "unacceptable",
      quote: "is unlimited",
      replacement:
        "is limited to the Fees payable in the twelve (12) months before the claim arose",
      advice: "One claim could cost us far more than the contract is worth.",
    },
    "Supplier's notice to terminate": {
      status: "unacceptable",
      quote: "seven (7) days’",
      replacement: "one hundred and eighty (180) days’",
      advice: "A week is too short to find another supplier and move our data.",
    },
    "Time to pay": { status: "unacceptable", quote: "fifteen (30) days" },
    "Interest on late payment": { status: "unacceptable", quote: "2% a month" },
    "Notice to stop a renewal": { status: "unacceptable", quote: "ninety (90) days’ notice" },
    "Changes to the services": { status: "unacceptable", quote: "may change the Services" },
    Indemnities: { status: "unacceptable", quote: "against all claims" },
    Confidentiality: { status: "unacceptable", quote: "The Customer shall keep" },
    "Length of each renewal": { status: "meets", quote: "periods of twelve (12) months" },
    "Governing law": { status: "meets", quote: "the law of England and Wales" },
    "Supplier's liability": { status: "meets", quote: "any indirect or consequential loss" },
  },
  edit: {
    instruction: "Make this mutual",
    quote:
      "The Customer shall keep the Supplier’s confidential information secret, and shall use it only to receive the Services.",
    replacement:
      "Each party shall keep the other party’s confidential information secret, and shall use it only to provide or receive the Services.",
    reason: "The Supplier will hold our sales data, so it should be bound too.",
  },
  tracked: { quote: "one hundred and eighty (180)", replacement: "thirty (30)" },
  untracked: { quote: "£4,500", replacement: "£5,400" },
  meaning: {
    tracked: "We could lose the forecasts before a new supplier is ready.",
    untracked: "The monthly fee goes up by a fifth.",
  },
  counter: {
    quote: "any time on thirty (30) days’",
    replacement: "any time on ninety (90) days’",
    reason: "A quarter is still enough to replace the Supplier.",
    comment: "Our client plans its orders a quarter ahead.",
  },
};
