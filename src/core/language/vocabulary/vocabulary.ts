import type { Calendar } from "../traits.ts";

/** A regular expression in lower case and ordinary spelling. A space stands for any spacing. */
export type Words = string;

export type Currency = "dollar" | "euro" | "pound" | "rial" | "toman" | "dirham" | "dinar" | "lira";
export type PeriodUnit = "hour" | "day" | "business-day" | "week" | "month" | "year";
export type Unit = Currency | PeriodUnit | "cent" | "percent" | "permille";

/** What the contracts of one language say, as far as reading and checking them needs to know. */
export interface Vocabulary {
  /** What may be joined to the front and the back of a noun. */
  readonly prefix: Words;
  readonly suffix: Words;
  readonly and: Words;
  readonly or: Words;
  /** With its space, if it takes one. */
  readonly article: string;
  /** The article with the particles before it, if it is joined to its noun. */
  readonly joinedArticle: Words;

  /** In these tables a bar parts spellings, and nothing else is special. */
  readonly numbers: {
    readonly cardinals: Readonly<Record<number, string>>;
    readonly multipliers: Readonly<Record<number, string>>;
    /** Words for twice a multiplier. */
    readonly duals: Readonly<Record<number, string>>;
    readonly ordinals: Readonly<Record<number, string>>;
    readonly denominators: Readonly<Record<number, string>>;
    readonly unitsComeFirst: boolean;
    readonly point: Words;
    /** Number words that are also articles or the like, and count only before a unit. */
    readonly doubtful: Words;
    /** Joins an ordinal to its hundreds, as in "the first after the hundred". */
    readonly past: Words;
    readonly decimalMark: string;
    /** As in "point five per cent". */
    readonly mayOmitZero: boolean;
    readonly oneFollowsNoun: boolean;
    /** As "tenth" is. */
    readonly fractionsAreOrdinals: boolean;
  };

  readonly amounts: {
    readonly units: Readonly<Record<Unit, Words>>;
    /** Words for two of a unit. */
    readonly duals: Readonly<Partial<Record<Unit, Words>>>;
    /** What may stand between an amount and its repetition, and after that. */
    readonly filler: Words;
    /** Says outright that the next amount is the same one. */
    readonly restated: Words;
    /** Says how often an amount is paid, between it and its repetition. */
    readonly rate: Words;
    /** Words and digits may stand side by side, with no bracket to open the second. */
    readonly repeatsBare: boolean;
  };

  /** How a contract divides a price or a holding into parts. */
  readonly sums: {
    /** Says that something is paid, and that its parts are about to be given. */
    readonly paid: Words;
    readonly asFollows: Words;
    /** Shows an amount to be the whole that a later sentence divides. */
    readonly price: Words;
    readonly instalments: Words;
    /** Between a number of instalments and the amount of each. */
    readonly each: Words;
    /** Says that a whole is shared out. */
    readonly shared: Words;
    /** The last part, which may have no figure. */
    readonly rest: Words;
    /** Shows figures to be rates, limits or choices, and no parts of one whole. */
    readonly noPart: Words;
    /** Units of which a fixed number make a whole property. */
    readonly shareUnits: readonly { readonly words: Words; readonly whole: number }[];
    /** Before the whole, as in "out of 24". */
    readonly outOf: Words;
  };

  readonly dates: {
    readonly months: Readonly<Record<Calendar, readonly Words[]>>;
    readonly eras: Readonly<Record<Calendar, Words>>;
    /** Say which calendar a period is counted in. */
    readonly adjectives: Readonly<Record<Calendar, Words>>;
    /** Before a date that is no part of the deal. */
    readonly notOurs: Words;
    /** Between a statute and a date, shows that the date is for something to be done, and not the statute's own. */
    readonly appointed: Words;
    /** From Sunday. */
    readonly weekdays: readonly Words[];
    readonly afterDay: Words;
    readonly beforeYear: Words;
    readonly sameAs: Words;
    /** Before something that only looks like a date. */
    readonly serial: Words;
    readonly starts: Words;
    readonly ends: Words;
    readonly moved: Words;
    readonly after: Words;
    readonly before: Words;
    /** The sentence that gives the contract its date. */
    readonly made: Words;
    /** How other clauses speak of that date. */
    readonly ofContract: Words;
    /** Near a period, shows that it is not the term. */
    readonly otherPeriod: Words;
    /** After a period, shows the same. */
    readonly term: Words;
    /** Before a period, shows it to be the whole of a term. */
    readonly lasts: Words;
    /** Before a month with no day, means its last. */
    readonly lastOf: Words;
    /** Before a period, makes it a deadline wherever its starting event is named. */
    readonly within: Words;
    readonly startName: Words;
    readonly endName: Words;
    /** As in "May 5" and "05/31/2027". */
    readonly monthMayLead: boolean;
    readonly daySuffix: Words;
    readonly monthSuffix: Words;
    readonly beforeWeekday: Words;
    /** May stand before a date or its name. */
    readonly lead: Words;
    /** Shows a term to be a date's name. */
    readonly noun: Words;
    /** After such a name, says that it is the contract's. */
    readonly ofThis: Words;
    /** Between the name and the date. */
    readonly is: Words;
    /** After a date, show it to be the first day or the last. */
    readonly started: Words;
    readonly ended: Words;
  };

  readonly clauses: {
    readonly division: Words;
    readonly schedule: Words;
    readonly article: Words;
    readonly clause: Words;
    readonly subclause: Words;
    readonly note: Words;
    readonly numberSign: Words;
    /** Marks a clause added after another with the same number. */
    readonly bis: Words;
    readonly alphabets: readonly string[];
    /** How an address is said, where the document gives no word of its own. */
    readonly address: { readonly clause: string; readonly subclause: string; readonly of: string };
    /** Items are cited in brackets after their clause, as "7.1(a)", and not each by its own word. */
    readonly bracketsItems: boolean;
    /** What stands straight under an article is called a clause, and not a sub-clause. */
    readonly articlesHoldClauses: boolean;
    /** Words of one kind name different things, as "Exhibit" and "Schedule" do. */
    readonly keepsWordsApart: boolean;
    /** Ends a heading that runs into its text. */
    readonly afterHeading: string;
  };

  readonly references: {
    readonly listJoiner: Words;
    readonly of: Words;
    readonly thisDocument: Words;
    readonly thisClause: Words;
    /** Before a reference: "this clause 7" stands in clause 7. */
    readonly demonstrative: Words;
    readonly nearby: Words;
    /** After a number, the start of another text's name. */
    readonly ofAnother: Words;
    readonly statute: Words;
    /** May stand between a number and the text that it is in, as "et seq." does. */
    readonly andMore: Words;
    /** Kinds of contract, by which this one or another is named. */
    readonly anyText: Words;
    /** What a contract calls itself. */
    readonly ownText: Words;
    /** In the title of a text that changes another. */
    readonly amending: Words;
    /** «in 12 articles and 3 notes». */
    readonly consistsOf: Words;
    /** A clause may be followed by the one that holds it, with no word between. */
    readonly impliesOf: boolean;
  };

  readonly terms: {
    readonly means: Words;
    /** Stands before a term that is then explained. */
    readonly meantBy: Words;
    readonly definedElsewhere: Words;
    /** After a phrase, gives or points to its meaning without the form of a definition. */
    readonly explained: Words;
    /** Stands before the name that something is given. */
    readonly called: Words;
    /** Stands after it. */
    readonly isCalled: Words;
    readonly heading: Words;
    readonly forThisClauseOnly: Words;
    readonly borrowed: Words;
    /** Names that every reader knows, and the last words of names that are no terms. */
    readonly wellKnown: Words;
    /** What to take off each word of a term, so that its forms are equal. */
    readonly inflection: RegExp;
    /** Between two names of one thing. */
    readonly joiner: Words;
    /** How many characters may stand between a term and `means`. */
    readonly farthestVerb: number;
    /** A pattern for a name that is given with no quotation marks. */
    readonly bareName: string;
    /** Where capitals cannot, shows quoted words to be a name and no term. */
    readonly beforeName: Words;
  };

  readonly parties: {
    readonly roles: Words;
    readonly ordinalRole: Words;
    readonly heading: Words;
    readonly between: Words;
    /** Stands before a name. */
    readonly title: Words;
    /** Ends a company's name. */
    readonly legalForm: Words;
    /** How each legal form that can be written in full is written short. */
    readonly shortForms: Readonly<Partial<Record<string, string>>>;
    /** The first word after a name. */
    readonly particulars: Words;
    /** Those particulars that show the words before them to be a name, though it has no title. */
    readonly identity: Words;
    readonly representedBy: Words;
    /** The small words of a name, as in "Bank of the West", and those written short with a stop. */
    readonly withinName: Words;
    readonly shortened: Words;
    /** Just before a `between`, shows it to be that of the preamble. */
    readonly made: Words;
    /** May stand before the first party, and shows that the last is past. */
    readonly beforeList: Words;
    readonly afterList: Words;
    /** Opens the recitals. */
    readonly recital: Words;
    /** Closes one side of the list, as "of the one part" does. */
    readonly side: Words;
    /** Describes a party whose name is given elsewhere. */
    readonly unnamed: Words;
    /** Brings in one more party by its tie to the last. */
    readonly kin: Words;
    /** Initials that are a place's, and no legal form. */
    readonly place: Words;
    /** Before the name of a parent or a former self. */
    readonly related: Words;
    /** What a preamble defines that is no one party. */
    readonly noParty: Words;
    readonly pronoun: Words;
    /** With a role, heads a party's name on a cover page. */
    readonly nameField: Words;
    readonly salutation: Words;
    /** In a signature block: before the signature, and the fields and offices of the one who signs. */
    readonly signedBy: Words;
    readonly signatory: Words;
    /** Where capitals cannot, these show a role that is only a number, and a company's name. */
    readonly party: Words;
    readonly company: Words;
    /** Between a verb of duty and the party that it binds. */
    readonly beforeBound: Words;
    /** May be joined to the front of a `title`. */
    readonly beforeTitle: Words;
  };

  readonly drafting: {
    readonly note: Words;
    /** Shows words in brackets to be a colleague's remark. */
    readonly query: Words;
    /** Shows the same of words in round brackets, which a contract also uses for its own. */
    readonly aside: Words;
    readonly unfinished: Words;
    /** Shows words in brackets to be waiting for others. */
    readonly toFill: Words;
    readonly meantToStay: Words;
    /** In brackets, stands for words that were taken out of a copy, or for a picture. */
    readonly withheld: Words;
    readonly signature: Words;
    readonly besideSignature: Words;
    readonly toAnAi: Words;
    /** Dots after these mean "and so on", and are no blank. */
    readonly etCetera: Words;
  };

  readonly editing: {
    readonly negation: Words;
    readonly duty: Words;
    readonly permission: Words;
    readonly remove: Words;
  };
}
