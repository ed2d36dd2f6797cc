export const audit = {
  title: "Audit",
  intro:
    "Checks the arithmetic of this document's tables, or of a statement or invoice sent under it.",
  attach: "Attach a statement",
  formats: "That can be a PDF, a scan, a photo, an Excel workbook or a CSV.",
  detach: "Back to this document",
  useVision: "Have {{model}} read scans. Their pictures are sent to {{host}}.",
  opening: "Opening…",
  reading: "Reading page {{page, number}} of {{pages, number}}…",
  adding: "Doing the sums…",
  nothing: "There is nothing to audit here: no figures were found that should add up.",
  nothingFirst: "The first page has nothing to audit, so the other pages were not read.",
  readAll: "Read the other pages",
  clean: "No error was found. Sums checked: {{checked, number}}.",
  partly: "The audit is incomplete. Sums that came out right: {{checked, number}}.",
  unproven: "Nothing could be checked: no sum was found for these amounts.",
  private: "Every sum is done on this computer, with no AI.",
  playbook: "Also hold penalties to a playbook",
  noPlaybook: "No playbook",
  showTable: "Show the whole table",
  show: "Show in the document",
  table: "The table, with the suspect cells marked",
  difference: "Difference",
  atStake: "At stake",
  place: {
    cell: "row “{{row}}”, column “{{column}}”",
    row: "row “{{row}}”",
    column: "column “{{column}}”",
    table: "the table",
  },
  finding: {
    cell: "In {{place}}, the figure is {{printed}}, but the figures around it require {{expected}}: a difference of {{difference}}.",
    "column-sum":
      "In {{place}}, the total is {{printed}}, but its parts add up to {{expected}}: a difference of {{difference}}.",
    "row-sum":
      "In {{place}}, the figure is {{printed}}, but the row comes to {{expected}}: a difference of {{difference}}.",
    balance:
      "In {{place}}, the balance is {{printed}}, but the balance before it and the amounts since give {{expected}}: a difference of {{difference}}.",
    carried:
      "In {{place}}, the figure is {{printed}}, but the one that it repeats is {{expected}}: a difference of {{difference}}.",
    "quantity-rate":
      "In {{place}}, the amount is {{printed}}, but quantity and rate ({{working}}) give {{expected}}: a difference of {{difference}}.",
    "tax-discount":
      "In {{place}}, the amount is {{printed}}, but the percentage ({{working}}) gives {{expected}}: a difference of {{difference}}.",
    meter:
      "In {{place}}, the use is {{printed}}, but the meter readings ({{working}}) give {{expected}}: a difference of {{difference}}.",
    allocation:
      "In {{place}}, the charge is {{printed}}, but its allocation key gives {{expected}}: a difference of {{difference}}.",
    "wrong-key":
      "The charges in {{place}} do not follow their allocation key. Those overcharged pay {{printed}} where the key gives {{expected}}: a difference of {{difference}}.",
    shares:
      "The percentages in {{place}} add up to {{printed}}, not {{expected}}: a difference of {{difference}}.",
    price:
      "The instalments in {{place}} add up to {{printed}}, but the contract's price is {{expected}}: a difference of {{difference}}.",
    "penalty-cap":
      "The penalty in {{place}} is {{printed}}, but the contract caps it at {{expected}}: an excess of {{difference}}.",
    "playbook-cap":
      "The penalty in {{place}} is {{printed}}, above your playbook's cap of {{expected}}: an excess of {{difference}}.",
    "unit-count":
      "The number of units listed in {{place}} is {{printed}}, but the stated number is {{expected}}: a difference of {{difference}}.",
  },
  stake: "The amount at stake is {{amount}}.",
  unauditable: {
    title: "Cells that could not be audited",
    why: "Nothing that depends on these is reported. Type a value to have it checked.",
    unreadable: "It could not be read as one figure.",
    "readings-differ": "It was read twice, and the readings differ.",
    "poor-scan": "The sums point here, but the scan is too poor to rely on.",
    picture: "The cell as it was scanned",
    value: "What does it say?",
    use: "Use",
    invalid: "Type one figure, such as 1,250.50.",
    forget: "Forget my values and answers",
  },
  question: {
    key: "How is “{{column}}” shared out?",
    by: "By “{{heading}}”",
    equally: "Equally",
    other: "In another way",
    shares: "Should the percentages in “{{column}}” make a whole?",
    yes: "Yes",
    no: "No",
    "decimal-mark": "In “{{example}}”, what does the point mark?",
    decimals: "Decimals",
    thousands: "Thousands",
  },
  rounding:
    "Some totals are off by no more than rounding would explain, though no rounding is mentioned.",
  unchecked: {
    title: "Lines that were not checked: {{lines, number}}",
    "no-sum": "In {{place}}, no sum was found that takes in {{figure}}.",
    unreconciled:
      "In {{place}}, {{figure}} could not be reconciled. It may be right: check it yourself.",
    "own-terms":
      "In {{place}}, {{figure}} does not follow the usual sum, and may have terms of its own.",
    "left-out": "In {{place}}, {{figure}} is left out of the total below it.",
    unreadable:
      "In {{place}}, {{figure}} or a cell that goes with it could not be read as one figure.",
  },
  meanings: {
    ask: "Ask the AI what these lines mean",
    sends: "The tables' words, with every figure removed, are sent to {{model}} at {{host}}.",
    used: "An AI said what the columns and rows mean. It saw no figure, and did no sum.",
  },
  deadline: {
    title: "Time to object",
    period: "The contract allows {{period}}.",
    day: "Counted from {{from}}, that ends on {{day}}. Check in the clause when it starts.",
    received: "Statement received on",
  },
  letter: {
    title: "Letter of objection",
    draft: "Draft an objection",
    drafting: "Drafting…",
    language: "Language of the letter",
    sends: "The findings, and nothing else, are sent to {{model}} at {{host}}.",
    model:
      "Worded by an AI. Each paragraph rests on one finding, and each amount in it was computed without AI.",
    template: "This is the standard wording, with the computed amounts.",
    rejected: "The AI's drafts failed the checks, so they were not used.",
    none: "There is nothing to object to, so no letter was written.",
    copy: "Copy",
    download: "Download as .docx",
    to: "[Recipient]",
    date: "[Date]",
    subject: "Objection to your statement [reference]",
    greeting: "Dear Sir or Madam,",
    opening:
      "We have checked the statement, and object to it on the following grounds. Amounts are in the statement's own currency.",
    request:
      "Please send a corrected statement with the supporting records, and credit anything overcharged.",
    reservation: "All rights are reserved, including the right to raise further objections.",
    closing: "Yours faithfully,",
    from: "[Name]",
  },
  unreadable: {
    empty: "This file is empty.",
    "too-large":
      "This file is too large. The limits are 50 MB, 80 megapixels for a picture, and 2 MB for a CSV.",
    "too-many-pages": "This file has too many pages. The limit is 100, of which 20 may be scans.",
    "too-many-cells":
      "This file's tables are too large. The limits are 50,000 cells and 60 columns.",
    encrypted:
      "This PDF is encrypted. Open it with its password, and save or print a copy without one.",
    damaged: "This file is damaged or cut off. Download or scan it again.",
    unsupported:
      "This kind of file cannot be audited. Use a PDF, an .xlsx workbook, a CSV, or a PNG, JPEG or WebP picture.",
    spreadsheet: "This kind of workbook cannot be read. Save it as .xlsx, and use that.",
    workbook: "This workbook is damaged or has a password. Open it, and save a copy without one.",
    "not-utf8": "This file's text is not in UTF-8. Save it again as “CSV UTF-8”.",
    "open-quote":
      "Row {{row, number}} has a stray or unclosed quotation mark. Mend it, or save the file again from the spreadsheet.",
    "uneven-rows":
      "Row {{row, number}} has more cells than there are headings, perhaps because of a comma inside a figure. Put that figure in quotation marks.",
  },
};
