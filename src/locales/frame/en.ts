import { check, finding } from "../../features/check/messages/en.ts";
import { edit } from "../../features/edit/messages/en.ts";
import { firm } from "../firm/en.ts";
import { gdocs } from "../gdocs/en.ts";

/** All that the pane says before a flow is opened. */
export const frame = {
  loading: "Opening the document…",
  unexpected: "Something went wrong. Look over the document, then try again.",
  workerFailed:
    "A part of Verbatim did not load, or has stopped. Check your connection, then open Verbatim again. Your saved work is kept.",
  cancel: "Cancel",
  copy: "Copy",
  copied: "Copied",
  confirmDelete: "Delete for good?",
  commands: {
    description: "Edit contracts with verified tracked changes, in English, Persian and Arabic.",
    open: "Edit clauses",
    openTip: "Select clauses, say what should change, and apply verified edits as tracked changes.",
    editSelection: "Edit with Verbatim",
  },
  selection: {
    title: "Selected text",
    none: "Select one or more clauses in the document, or click inside one.",
    count: "Paragraphs: {{count, number}}",
  },
  part: {
    body: "Paragraph",
    footnote: "Footnote",
    endnote: "Endnote",
    header: "Header",
    footer: "Footer",
    textbox: "Text box",
  },
  edit,
  ai: {
    waiting: "The AI is busy, so Verbatim is waiting.",
    countdown: "Trying again in {{seconds, number}} s.",
    withContext: "Let the AI read the whole contract",
    sendsAll:
      "The AI can be wrong. The whole contract and what you type are sent to {{model}} at {{host}}.",
    needsContract: "The AI says that it needs more of the contract to do this properly.",
    remote:
      "Suggestions come from an AI and can be wrong. Only the selected text and your instruction are sent, to {{model}} at {{host}}. In a bilingual contract, so are its translation and the defined terms.",
    local:
      "Suggestions come from an AI and can be wrong. Only the selected text and your instruction are sent, to {{model}} on this computer. In a bilingual contract, so are its translation and the defined terms.",
    off: "AI is off",
    offDetail:
      "No model is set up, so nothing is sent anywhere. You can still type a change, and it will be verified and tracked.",
    how: "How to switch it on",
    restart: "Start Verbatim again with one of these groups of settings.",
    hosted: "A hosted model, with your key",
    ollama: "Ollama on this computer",
    llama: "llama.cpp on this computer",
    unreachable: "The Verbatim server is not answering. You can still type a change.",
    retry: "Try again",
  },
  results: {
    title: "Proposed changes",
    applyAll: "Apply all ({{count, number}})",
    none: "The AI proposed no change.",
    note: "The AI's note",
    setAside: "Edits set aside: {{count, number}}",
    reason: "{{reason}} ({{count, number}})",
    setAsideDetail: "These failed verification and will not be applied.",
  },
  card: {
    byAi: "AI suggestion",
    byCheck: "Suggested correction",
    byPlaybook: "From the playbook",
    after: "After {{place}}",
    placed: "Verified: a new clause, which changes no existing text.",
    byYou: "Your wording",
    verified: "Verified: the quoted text is in this clause, once.",
    apply: "Apply",
    change: "Change",
    dismiss: "Dismiss",
    show: "Show {{place}} in the document",
    update: "Update",
    addComment: "Add a comment",
    comment: "Comment, which the other side will see",
    applied: "Applied as a tracked change, and read back.",
    unconfirmed:
      "The change could not be confirmed. Check this place in the document before going on.",
    interrupted:
      "This change was not completed. Under each part you can see whether it was written. Check these places in the document before going on.",
    edit: {
      applied: "This part was written as a tracked change.",
      refused: "This part was not written.",
      unconfirmed: "This part could not be confirmed.",
    },
    present: "This wording is in the document.",
    altered: "This was applied, and the document has since been changed there.",
    takeBack: "Take back",
    takenBack: {
      done: "Taken back. The text is as it was.",
      settled:
        "Nothing was taken back: this change, or a part of it, has been accepted or is now under another name.",
      changed: "Nothing was taken back: these words have been changed since.",
      answered: "Nothing was taken back: its comment has a reply, which would be lost.",
      "by-hand":
        "Nothing was taken back: this change cannot be removed on its own from here. Reject it in the document, and delete any comment that you added with it.",
    },
    goesAfter: "Place it after",
    copyWording: "Copy the wording",
  },
  check,
  finding,
  review: { title: "Review" },
  ask: { title: "Ask" },
  translate: { title: "Translate" },
  firm,
  gdocs,
  negotiate: { title: "Negotiate" },
  wholeContract: { title: "Whole contract" },
  draft: { title: "Draft" },
  followUp: {
    open: "Follow up",
    instruction: "What should change in this?",
    example: "For example: shorter, or make it mutual",
    unchanged: "The AI gave nothing that could be used, so this card is as it was.",
  },
  working: {
    title: "The working",
    least: "The lower or earlier of {{values}}",
    greatest: "The higher or later of {{values}}",
    "months-between": "Whole months between {{values}}",
    weekend: "leaving out {{days}}, but no holidays",
  },
  sources: {
    title: "Other papers",
    comma: ", ",
    page: "page {{page, number}}",
    scannedPage: "page {{page, number}}, read from a scan",
    row: "row {{row, number}}",
    private: "private",
    follows: "From {{place}}: “{{quote}}”",
  },
  values: {
    goes: "This goes too: {{values}}",
    taken: "Taken from {{place}}: “{{quote}}”",
    why: "Neither your instruction nor the document accounts for these. Tick each to allow it.",
    added: "Add “{{text}}”",
    dropped: "Remove “{{text}}”",
    whyPrivate: "Only a private paper has these words. Tick each to let the other side read it.",
    private: "Show them “{{text}}”",
    whyUnmatched:
      "These have no match in the other language. Compare the two texts, and tick each to allow it.",
    unmatched: "Allow “{{text}}”",
    whyCarried:
      "These came with the clause, and may mean something else in this contract. Change the wording, or tick each to keep it.",
    carried: "Keep “{{text}}”",
  },
  flip: {
    negation: "This adds or removes a negative, such as “not”.",
    modality: "This turns a duty into a right, or a right into a duty.",
  },
  refusal: {
    "new-error":
      "It would bring an error into the contract, such as a reference that leads nowhere.",

    missing: "The quoted text is not in the document.",
    ambiguous: "The quoted text appears more than once.",
    stale: "This text has changed since the edit was proposed.",
    overlap: "Another edit changes the same words.",
    protected: "This text is protected, or Word fills it in automatically.",
    "tracking-unavailable": "Track Changes could not be switched on, so nothing was written.",
    "no-access":
      "Your access to this document does not let Verbatim write in it, so nothing was written.",
    busy: "Someone kept changing the document, so nothing was written. Try again when they pause.",
    unreachable: "Google Docs is not answering, so nothing was written. Try again in a minute.",
    "would-reveal":
      "Striking this would make its white or tiny text visible to the other side, so nothing was written. Remove that text by hand, untracked, and try again.",
    "long-comment":
      "The comment is too long for Google Docs, so nothing was written. Shorten it and try again.",
    unchanged: "The wording is the same as the document's.",
    invalid:
      "The new wording holds characters that a document cannot, or names a paragraph that does not exist.",
    "out-of-scope": "The quoted text is outside your selection.",
    "half-changed": "An amount was changed in its words or its digits, but not in both.",
    private: "It may give away a fallback or your advice.",
    critic: "The critic did not pass it.",
    untraced: "It adds or removes a value that you have not confirmed.",
    unsupported: "This change cannot be made safely from here, so nothing was written.",
    stopped: "Not tried, because another change could not be confirmed.",
  },
  caution: {
    "hidden-text": "This changes hidden text.",
    "field-removed": "This removes an automatic cross-reference or other field.",
    "note-removed": "The paragraph's footnote or endnote goes with it.",
    "empty-paragraph": "An empty paragraph will remain.",
    "takes-subclauses": "The sub-clauses below will be numbered under the new clause.",
    "comment-dropped": "The comment cannot be added here.",
    "direction-unset": "Word did not mark the new words as right-to-left. Check how they look.",
    "format-lost": "The new words are not formatted like those around them. Check how they look.",
  },
  warning: {
    "hidden-text": "There is hidden text here.",
    equation: "Equations in this document are not read.",
    "embedded-content": "Files embedded in this document are not read.",
    "unclosed-field": "A field in this document has no end, so some text may not be read.",
    protected: "This document is protected against editing.",
    scanned:
      "This text was read from pictures, so a word or a figure may be wrong. Check what you rely on against the PDF.",
    "plain-text-only":
      "Word gave only the plain text of this document. Struck-out words may show, and notes and headers are not read.",
  },
  failure: {
    refused: "The AI declined this request. Nothing was changed.",
    truncated:
      "The AI's answer was cut off, so it is incomplete and none of it was used. Try fewer clauses.",
    invalid: "The AI's answer could not be understood. Nothing was changed.",
    off: "AI is off.",
    key: "The AI service did not accept the key, or its credit is used up.",
    model: "The AI service does not know this model or address.",
    busy: "The AI service is busy. Try again in a moment.",
    timeout: "The AI took too long to answer. Try again, or select less.",
    network: "The AI could not be reached.",
    server: "The AI service failed. Try again in a moment.",
    rejected:
      "The AI service turned the request down. Check that the model supports structured output.",
    "too-long":
      "The AI cannot read this much text at once. Select fewer clauses, or give the model a longer context.",
    "signed-out": "Sign in to use AI. Nothing was changed.",
    limit: "You have used your share of AI for now. Try again later. Nothing was changed.",
    cancelled: "Stopped. Nothing was changed.",
  },
  unreadable: {
    empty: "This file is empty.",
    "cut-off": "This file is cut off: its end is missing. Download or copy it again.",
    encrypted: "This file is encrypted. Remove its password in Word and save it again.",
    legacy: "This is a legacy Office file, such as a .doc. Open it in Word and save it as .docx.",
    "not-word": "This is not a Word document (.docx).",
    damaged: "This file is damaged. Open it in Word and save it again.",
    "too-large":
      "This file is too large. The limits are 256 MB unpacked, 64 MB of XML and 3 million tags.",
    "too-deep": "This file is nested too deeply. The limit is 256 levels.",
  },
  word: {
    tooOld:
      "This version of Word cannot let an add-in switch on Track Changes, so Verbatim will not write to the document. You can still copy the wording. Microsoft 365 and Word 2024 can do it.",
    notInWord: "This page is the pane for Word. Without Word, use the browser app.",
    openApp: "Open the browser app",
  },
  settings: {
    title: "Settings",
    back: "Back",
    language: "Language",
    author: "Your name on tracked changes",
  },
  selfCheck: {
    title: "Check this Word",
    about:
      "Tries each kind of edit in your own Word and gives a report to copy. It needs a new, empty document, and sends nothing anywhere.",
    consent: "Verbatim may write test text in this document",
    run: "Run the check",
    running: "Checking…",
    notEmpty: "This document is not empty. Open a new blank document and run the check there.",
    summary: "Passed: {{passed, number}} of {{total, number}}. Close this document without saving.",
    report: "Report",
  },
  saved: {
    title: "Saved work",
    question: "Is this the same deal as one that you worked on before?",
    carryOn: "Yes, carry on with this work",
    afresh: "No, start afresh",
    nothingDeleted: "Nothing is deleted either way. All saved work is listed under Settings.",
    about: "It is kept in this browser, with each contract's text, until you delete it.",
    copy: "Changed copy",
    isOpen: "Open now",
    open: "Open its copy",
    delete: "Delete this work",
    refused:
      "This browser would not save your latest work, which is lost if the pane closes. Download or export what you need.",
  },
  app: {
    whoAreYou: "Whose changes are these?",
    nameShows:
      "The other side sees this name on each tracked change and comment. You can change it under Settings.",
    useName: "Use this name",
    inOtherTab: "That document is open in another tab, or its copy is no longer in this browser.",

    open: "Open",
    download: "Download",
    undo: "Undo",
    table: "Many contracts",
    samples: "Samples",
    document: "Document",
    keys: "Use the up and down arrows to choose a paragraph, and hold Shift to choose several.",
    private: "The file is not uploaded.",
    discard: "Your changes have not been downloaded. Open another document anyway?",
    picture: "object",
    noSample: "The sample could not be fetched.",
    empty: "No document is open",
    drop: "Drop a .docx or a PDF here, or press Open. The file is not uploaded.",
    comment: "Comment by {{author}}",
  },
};

export type Frame = typeof frame;
