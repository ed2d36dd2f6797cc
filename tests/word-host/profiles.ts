/** How one Word behaves. Numbers are OfficeDev/office-js issues. */
export interface Profile {
  name: string;
  /** `.text` includes tracked deletions: always on the web, by the view on the desktop (#1267, #2314). */
  textShowsDeleted: boolean;
  /** A comment's anchor is U+0005 in `.text` (#2258). */
  marksComments: boolean;
  /** What `.text` gives for a no-break space (#67). */
  noBreakSpace: string;
  /** A range's text takes in a tracked change beside it (#5334). */
  textTakesAdjoining: boolean;
  /** Held ranges follow their text through edits (#1215). */
  rangesMove: boolean;
  /** Searches of over 255 characters throw (#168). */
  limitsSearch: boolean;
  /** Line breaks can be found (#5403). */
  findsLineBreaks: boolean;
  /** Inserting ahead of a run that starts with a space misplaces the space (#6544). */
  misplacesSpace: boolean;
  /** A deletion's `TrackedChange.text` is empty (#5188), and a move makes `getTrackedChanges` throw (#5535). */
  fumblesChanges: boolean;
  /** `Comment.reply` throws (#6720). */
  refusesReplies: boolean;
  /** Within one `Word.run`, a body's paragraphs miss those added since they were first loaded (#3284). */
  keepsOldParagraphs: boolean;
  /** Of several selected table rows, `getSelection` gives the last (#5388, #3359). */
  selectsLastRow: boolean;
  /** `getOoxml` takes the focus from a comment that is being typed (#2309, #5187). */
  ooxmlTakesFocus: boolean;
  /** A tracked deletion raises no `onParagraphChanged` (#3864). */
  strikesSilently: boolean;
  /** `uniqueLocalId` is null, and there are no annotations, as without a subscription (#4258, #4953). */
  lacksSubscription: boolean;

  // Known only second-hand, from the test double in EratoLab/erato, so each profile is also run without them.
  /** The XML of a single paragraph has no `w:pPr`. */
  loneXmlIsBare: boolean;
  /** `insertText` gives runs no format. */
  insertsPlain: boolean;
  /** Selecting or reading a range that was expanded within one paragraph rewrites its runs. */
  expandingRewrites: boolean;
  /** Which lists of tracked changes lack the deleted half of a replacement. The body's has it once the other half is settled. */
  hidesReplaced: "nowhere" | "in-paragraph" | "in-body-too";

  // No source settles the rest, so each profile is also run with the other answers.
  searchInDeleted: "matches" | "blocks" | "vanishes";
  searchCrossesFields: boolean;
  searchSeesHidden: boolean;
  /** Search ignores the kind of quote, no-break spaces, vowel marks, half-spaces and yeh/kaf. */
  searchFolds: boolean;
  insertsBeforeDeletion: boolean;
  inheritsFrom: "first" | "last";
  marksRtl: boolean;
  /** A paragraph's `getOoxml` in a table gives its whole row. */
  ooxmlGivesRow: boolean;
  /** Neighbouring revisions of one kind and author are one `TrackedChange`. */
  joinsChanges: boolean;
  /** Which of `$skip` and `$top` a collection ignores. */
  ignoresPaging: readonly ("Skip" | "Top")[];
  /** An annotation's offsets count struck-out text (#5672). */
  annotationsCountDeleted: boolean;
}

const windows: Profile = {
  name: "Windows",
  textShowsDeleted: false,
  marksComments: false,
  noBreakSpace: " ",
  textTakesAdjoining: false,
  rangesMove: true,
  limitsSearch: true,
  findsLineBreaks: true,
  misplacesSpace: false,
  fumblesChanges: false,
  refusesReplies: false,
  keepsOldParagraphs: false,
  selectsLastRow: true,
  ooxmlTakesFocus: true,
  strikesSilently: false,
  lacksSubscription: false,
  loneXmlIsBare: false,
  insertsPlain: false,
  expandingRewrites: false,
  hidesReplaced: "in-body-too",
  searchInDeleted: "vanishes",
  searchCrossesFields: false,
  searchSeesHidden: false,
  searchFolds: true,
  insertsBeforeDeletion: false,
  inheritsFrom: "first",
  marksRtl: true,
  ooxmlGivesRow: true,
  joinsChanges: true,
  ignoresPaging: [],
  annotationsCountDeleted: false,
};

const mac: Profile = {
  ...windows,
  name: "Mac",
  textShowsDeleted: true,
  marksComments: true,
  misplacesSpace: true,
  fumblesChanges: true,
  selectsLastRow: false,
  ooxmlTakesFocus: false,
  strikesSilently: true,
  searchInDeleted: "blocks",
};

const web: Profile = {
  ...windows,
  name: "web",
  textShowsDeleted: true,
  noBreakSpace: "\u202F",
  textTakesAdjoining: true,
  refusesReplies: true,
  keepsOldParagraphs: true,
  ooxmlTakesFocus: false,
  loneXmlIsBare: true,
  insertsPlain: true,
  marksRtl: false,
  expandingRewrites: true,
  hidesReplaced: "in-paragraph",
  rangesMove: false,
  limitsSearch: false,
  findsLineBreaks: false,
  searchInDeleted: "matches",
  searchFolds: false,
  ooxmlGivesRow: false,
};

function otherwise(profile: Profile, rest: Partial<Profile>): Profile {
  return {
    ...profile,
    ...rest,
    loneXmlIsBare: false,
    insertsPlain: false,
    expandingRewrites: false,
    hidesReplaced: "nowhere",
    annotationsCountDeleted: true,
    name: `${profile.name}, with the unverified facts reversed`,
    searchInDeleted: profile.searchInDeleted === "matches" ? "blocks" : "matches",
    textShowsDeleted: true,
    searchCrossesFields: !profile.searchCrossesFields,
    searchSeesHidden: !profile.searchSeesHidden,
    searchFolds: !profile.searchFolds,
    insertsBeforeDeletion: !profile.insertsBeforeDeletion,
    inheritsFrom: "last",
    marksRtl: !profile.marksRtl,
    joinsChanges: !profile.joinsChanges,
    ooxmlGivesRow: !profile.ooxmlGivesRow,
  };
}

/** The API cannot set a run's direction, so where this is false the words are written with a warning. */
export const setsDirection = ({ marksRtl, insertsPlain }: Profile) => marksRtl || !insertsPlain;

export const PLATFORMS = { web, windows, mac };
export const PROFILES = [
  web,
  otherwise(web, { ignoresPaging: ["Skip", "Top"] }),
  windows,
  otherwise(windows, { ignoresPaging: ["Skip"], lacksSubscription: true }),
  mac,
  otherwise(mac, { ignoresPaging: ["Top"] }),
];
