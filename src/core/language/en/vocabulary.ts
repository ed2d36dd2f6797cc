import { englishCardinal, englishOrdinal } from "./spelled-numbers.ts";
import type { Vocabulary } from "../vocabulary/vocabulary.ts";

const ONE_WORD = Array.from({ length: 91 }, (_, value) => value).filter(
  (value) => value < 20 || value % 10 === 0,
);
const spelled = (spell: (value: number) => string): Record<number, string> =>
  Object.fromEntries(ONE_WORD.map((value) => [value, spell(value)]));

const CONTRACT = "(?:agreement|contract|deed|lease|amendment|addendum)";
const AI =
  "(?:ai|a\\.i\\.|llms?|chatgpt|gpt(?:-?\\d\\w*)?|claude|copilot|gemini|artificial intelligence|(?:large )?language models?|automated (?:contract |document )?(?:review\\w*|systems?|tools?|readers?))";
const AI_READER = `${AI}(?: (?:assistant|model|system|tool|agent|reviewer|reader|review tool)s?)?`;

export const en: Vocabulary = {
  prefix: "",
  suffix: "e?s|'s|s'",
  and: "and|&",
  or: "or",
  article: "the ",
  joinedArticle: "",

  numbers: {
    cardinals: spelled(englishCardinal),
    multipliers: {
      100: "hundred",
      1e3: "thousand",
      1e6: "million",
      1e9: "billion",
      1e12: "trillion",
    },
    duals: {},
    ordinals: spelled(englishOrdinal),
    denominators: {
      2: "half",
      3: "third|thirds",
      4: "quarter|quarters|fourth|fourths",
      5: "fifth|fifths",
      8: "eighth|eighths",
      10: "tenth|tenths",
      12: "twelfth|twelfths",
      100: "hundredth|hundredths",
    },
    unitsComeFirst: false,
    point: "point",
    doubtful: "one|half|third|quarter|fourth|fifth|eighth|tenth|twelfth",
    past: "",
    decimalMark: ".",
    mayOmitZero: true,
    oneFollowsNoun: false,
    fractionsAreOrdinals: true,
  },

  amounts: {
    units: {
      dollar: "(?:(?:u\\.?s\\.?|united states|canadian|australian) )?dollars?",
      euro: "euros?",
      pound: "(?:(?:british|egyptian) )?pounds?(?: sterling)?",
      rial: "(?:(?:iranian|saudi|qatari|omani) )?riy?als?",
      toman: "tomans?",
      dirham: "(?:uae )?dirhams?",
      dinar: "(?:(?:kuwaiti|jordanian|bahraini|iraqi) )?dinars?",
      lira: "liras?",
      cent: "cents?|pence|penny|fils|halalas?",
      percent: "(?:of one )?(?:per\\s?cent(?:um)?|percentage points?)",
      permille: "per (?:mille|thousand)",
      hour: "(?:business |working )?hours?",
      "business-day": "(?:(?:consecutive|clear|full) )?(?:business|working|banking|trading) days?",
      day: "(?:(?:calendar|consecutive|clear|full|additional|further) ){0,2}days?",
      week: "(?:(?:calendar|consecutive|full) )?weeks?",
      month: "(?:(?:calendar|consecutive|full|additional|further|gregorian|solar) ){0,2}months?",
      year: "(?:(?:calendar|consecutive|full|additional|further|successive|gregorian|solar) ){0,2}years?",
    },
    duals: {},
    filler: "only|exactly|say|in (?:words|figures)|and (?:no|xx)/100(?:ths)?|and no cents",
    rate: "",
    restated: "in (?:words|figures)|equivalent to|equal to",
    repeatsBare: false,
  },

  sums: {
    paid: "pa(?:y|id|yable|yments?)|due|invoiced|billed|satisfied",
    price: "total|(?:purchase|contract) price|the price",
    asFollows:
      "as follows|terms(?=:)|the following|(?:set (?:out|forth)|shown) below|of which|(?:in|by) (?:\\w+ ){0,3}(?:instal?lments|tranches|stages|parts)",
    instalments:
      "(?:(?:equal|monthly|quarterly|annual|yearly|consecutive|successive),? ){0,3}(?:instal?lments|payments|tranches)",
    each: "(?:each )?(?:of|in the amount of)",
    shared: "shared?|split|divided|allocated|apportioned|distributed|borne|owned|held|ownership",
    rest: "balance|remainder|remaining|rest",
    noPart:
      "if|unless|up to|at least|(?:more|less|greater) than|exceed\\w*|per (?!cent)\\w+|each (?:month|year|quarter|unit)|for each|interest|royalt(?:y|ies)|discount|commission|plus|minimum|maximum|bonus|penalty",
    shareUnits: [],
    outOf: "",
  },

  dates: {
    months: {
      gregorian: [
        "jan(?:uary)?",
        "feb(?:ruary)?",
        "mar(?:ch)?",
        "apr(?:il)?",
        "may",
        "june?",
        "july?",
        "aug(?:ust)?",
        "sep(?:t|tember)?",
        "oct(?:ober)?",
        "nov(?:ember)?",
        "dec(?:ember)?",
      ],
      "solar-hijri":
        "farvardin ordibehesht khordad tir mordad shahrivar mehr aban azar dey bahman esfand".split(
          " ",
        ),
      "lunar-hijri": [
        "muharram",
        "safar",
        "rabi'?[ -](?:al-awwal|i)",
        "rabi'?[ -](?:al-thani|al-akhir|ii)",
        "jumada[ -](?:al-ula|al-awwal|i)",
        "jumada[ -](?:al-akhirah?|al-thani|ii)",
        "rajab",
        "sha'?ban",
        "ramadan",
        "shawwal",
        "dhu[ '](?:al-|l-)qi?a?'?dah?",
        "dhu[ '](?:al-|l-)hijjah?",
      ],
    },
    eras: {
      gregorian: "ad|g",
      "solar-hijri": "sh|s\\.h\\.|solar hijri",
      "lunar-hijri": "ah|a\\.h\\.|h",
    },
    adjectives: { gregorian: "gregorian", "solar-hijri": "solar", "lunar-hijri": "lunar" },
    appointed: "shall|must|will|may|by|before|until|no later",
    notOurs: "born|birth|incorporated on|executive order",
    weekdays: "sunday monday tuesday wednesday thursday friday saturday".split(" "),
    afterDay: "day of|of",
    beforeYear: "in the year",
    sameAs: "corresponding to|equivalent to|being",
    serial: "no\\.?|number|#|ref\\.?|version|tel\\.?|page",
    starts: "from|between|(?:commenc|begin|start)\\w*|takes? effect|effective",
    ends: "to|until|till|through|(?:end|expir|terminat|finish|conclud)\\w*",
    moved:
      "(?:chang|amend|mov|extend|postpon|shorten|accelerat|advanc|reschedul)\\w*|brought forward|prior to",
    after: "(?:(?:commencing|beginning|starting) (?:on|from|with)|after|from|following|of)",
    before: "before|prior to|in advance of",
    made: `(?:this [\\w ,&'-]{0,60}${CONTRACT}.{0,80}(?:made|entered into|dated|executed|signed|concluded)|^\\s*dated?)(?:,? (?:and entered into|effective|as of|as at|on|this|the|in \\w+)|:)*`,
    within: "within|(?:no|not) later than",
    lastOf: "(?:the )?(?:end|last day) of",
    lasts: "(?:term|period|duration) (?:of this \\w+ |of the \\w+ )?(?:of|is|shall be|will be)|for",
    term: "(?:initial )?(?:term|period)",
    otherPeriod:
      "renew\\w*|extend\\w*|extension|notice|thereafter|successive|additional|further|probation\\w*|trial|each|every|first|least|up to",
    ofContract: `(?:the )?date (?:hereof|of (?:signing |signature of |execution of )?this ${CONTRACT}|of (?:signature|signing))|(?:the )?(?:execution|signing|signature)(?: hereof| of this ${CONTRACT})`,
    startName: "(?:effective|commencement|start) date",
    endName: "(?:expiry|expiration|end|termination|maturity) date",
    monthMayLead: true,
    daySuffix: "st|nd|rd|th",
    monthSuffix: "",
    beforeWeekday: "",
    lead: "the",
    noun: "date|day|deadline",
    ofThis: "of this \\w+",
    is: "is|shall be",
    started: "",
    ended: "",
  },

  clauses: {
    division: "part|chapter",
    schedule: "schedules?|exhibits?|annex(?:es|ures?)?|appendix|appendices|attachments?",
    article: "articles?",
    clause: "sections?|clauses?|§§?",
    subclause: "paragraphs?|sub-?(?:section|clause|paragraph)s?",
    note: "",
    numberSign: "nos?\\.?",
    bis: "bis|ter",
    alphabets: ["a b c d e f g h i j k l m n o p q r s t u v w x y z"],
    address: { clause: "Section", subclause: "Paragraph", of: " of " },
    bracketsItems: true,
    articlesHoldClauses: false,
    keepsWordsApart: true,
    afterHeading: ".",
  },

  references: {
    listJoiner: "and/or|and|or|through|to|&",
    of: "of|to|in",
    thisDocument: "(?:of|in|to) (?:this|these)|hereof|herein|hereto|hereunder",
    demonstrative: "this",
    thisClause:
      "(?:of|in) this (?:section|clause|article|paragraph|definition|schedule|annex|exhibit)",
    nearby: "above|below",
    ofAnother: "of|thereof|therein|thereto|et seq|(?:to|under|in) the",
    statute:
      "act|code|regulations?|directive|statutes?|convention|ordinance|u\\.?s\\.?c\\.?|c\\.?f\\.?r\\.?|gdpr|erisa|hipaa|far|dfars|ucc",
    andMore:
      "\\(?inclusive\\)?|and (?:elsewhere|following|also)|as well as|as applicable|respectively",
    anyText: `${CONTRACT}s?|licen[cs]e|(?:general|standard|master|special) (?:terms|conditions)|(?:purchase|work) order|order form|statement of work|policy|msa|sow|nda|dpa`,
    ownText: `this (?:\\w+ ){0,3}?(?:${CONTRACT}|licen[cs]e|order(?: form)?|statement of work|policy|msa|sow|nda|dpa)|the (?:agreement|contract)`,
    amending: "amendment|addendum|variation|novation|side letter|supplemental",
    consistsOf: `this ${CONTRACT}.{0,40}(?:consists of|comprises|(?:made|drawn up|executed) in)`,
    impliesOf: false,
  },

  terms: {
    means:
      "(?:shall |will |each )?(?:means?|refers? to|ha(?:s|ve) the (?:same |respective )?meanings?|(?:is|are|be) defined)|includes|shall include",
    meantBy: "the (?:term|expression)s?",
    explained:
      "\\(?(?:each |all |both )?as (?:such terms? (?:is|are) )?(?:hereinafter |further )?(?:defined|described|set (?:forth|out)|outlined|specified|listed)|\\(defined|(?:shall |will )?(?:means?|refers? to|consists? of)|(?:shall|will) be the|is (?:the|an?|all)|(?:described|specified|listed|identified|defined|set (?:forth|out)|attached) (?:in|on|below|above|as|hereto)",
    definedElsewhere:
      "ha(?:s|ve) the (?:same |respective )?meanings?|(?:is|are|as|be) defined|includes|shall include",
    called:
      "(?:referred to|(?<!formerly |previously |commonly )known|designated)(?: (?:herein(?:after)?|collectively|individually|together|in this \\w+))* as(?: the| an?)?|here(?:in)?after(?: called)?(?: the)?|(?:collectively|individually|together) as(?: the| an?)?",
    isCalled: "",
    heading: "definitions?|defined terms|interpretation",
    forThisClauseOnly:
      "(?:purposes? of|used in|^in) this (?:section|clause|article|paragraph|definition|schedule|annex|exhibit)",
    borrowed:
      "(?:capitali[sz]ed|defined|undefined) (?:terms|words|expressions).{0,160}(?:meanings?|defined|definitions?)|interpret this \\w+ using|incorporat\\w+ .{0,60}(?:standard|general) terms",
    wellKnown:
      "(?:.* )?(?:agreement|contract|deed|part(?:y|ies)|act|code|law|regulation|rule|directive|convention|ordinance|order|statute|amendment|addendum|court|tribunal|commission|department|ministry|office|agency|authority|bureau|administration|parliament|assembly|council|association|institute|university|chamber|centre|center|exchange|journal|union|area|kingdom|states?|republic|commonwealth|emirate|county|city|district|street|road|avenue|house|internet|english|arabic|persian|government|treasury|secretary|president|officer|director|chair(?:man)?|board|counsel|cent|dollar|recital|preamble|page|form|title|table|item|crown|god|vat|commissioner|federal|web)s?|new (?:york|jersey|mexico|hampshire|zealand|delhi|south wales)|(?:north|south) (?:america|carolina|dakota|africa|korea)|hong kong|saudi arabia|abu dhabi|los angeles|san \\w+|european|(?:the )?netherlands",
    inflection: /(?:ies|ys?|(?<=s|x|ch|sh)es?|(?<!s)s)$/,
    joiner: "or|and",
    farthestVerb: 90,
    bareName: "[a-z]+(?: [a-z]+)?",
    beforeName: "",
  },

  parties: {
    roles:
      "supplier|customer|provider|service provider|client|company|contractor|consultant|advis[eo]r|employer|employee|executive|landlord|tenant|lessor|lessee|buyer|seller|purchaser|vendor|licensor|licensee|lender|borrower|guarantor|distributor|reseller|manufacturer|agent|principal|discloser|recipient|disclosing party|receiving party|investor|founder|partner|owner|developer|bank|franchisor|franchisee|sponsor|carrier|shipper|assignor|assignee|subcontractor|participant",
    ordinalRole: "(?:first|second|third|fourth) party|party [ab12]",
    heading: "(?:the )?parties",
    between:
      "between|among(?:st)?|b e t w e e n|(?:made|entered into) by(?! and)|parties(?=:|\\s*\\n)|parties (?:to this \\w+ |hereto )are",
    title: "mrs?\\.?|ms\\.?|dr\\.?",
    legalForm:
      "inc|incorporated|corp|corporation|co|company|ltd|limited|llc|l\\.l\\.c|llp|l\\.?p|plc|gmbh|ag|s\\.?a|s\\.a\\.e|[nb]\\.?v|pty|pte|fze|fzco|fz-llc|p?jsc|w\\.?l\\.?l|s\\.p\\.a|sarl|b\\.s\\.c|lllp|pllc|ulc|srl|spa|sas|se|ab|asa|oyj?|kg|kk|bhd|sdn|pvt|ltda|aktiengesellschaft|partnership",
    particulars:
      "an?|with|having|whose|which|who|located|residing|organi[sz]ed|acting|herein(?:after)?|d/?b/?a|doing(?= business)|trading(?= as)|is|are|as|on|by|to|between|among|whereas|recitals|witnesseth|this|dated|effective(?= (?:as|on|date|\\w+ \\d))|(?:page|suite)(?= #?\\d)|table(?= of)|attn|attention|dear|if|signed|(?:name|title|date)(?=\\s?:)|its|has|have|shall|hereby|agrees?",
    shortForms: {
      limited: "ltd",
      corporation: "corp",
      company: "co",
      incorporated: "inc",
      aktiengesellschaft: "ag",
    },
    identity: "",
    representedBy: "represented (?:herein )?by|acting (?:by|through)|attention",
    withinName: "of|for|the|de[lr]?|du|des|la|van|von|voor|al|el|bin|y",
    shortened: "st|jr|sr|bros|mfg|intl|univ|assn|no|prof",
    made: `(?:made|entered|dated|executed|effective|concluded|signed)\\b(?:[^;.]|\\.(?! [a-z]{3})){0,200}|(?:${CONTRACT}|\\bis|\\))[\\s,]*(?:by and )?`,
    beforeList:
      "(?:and (?:among(?:st)?|between) ?)|(?:each of )?the (?:following|undersigned)(?: parties)?(?=:)|each of",
    afterList:
      "whereas|recitals?|witnesseth|w i t n e s|r e c i t|background|preamble|now,? therefore|table of contents|agree as follows|it is (?:hereby )?agreed|agreed terms",
    recital: "whereas|recitals|witnesseth|background",
    side: "o[fn] the (?:one|other|first|second|third) (?:hand|part|side)",
    unnamed:
      '(?:the )?(?:undersigned|above-named)|(?:the (?:[\\w-]+ ){1,3})?(?:as )?(?:named|identified|listed|set (?:forth|out)|specified|signing)|you|the "\\w+',
    kin: "its (?:wholly[- ]owned )?(?:subsidiary|affiliate|parent)",
    place: "u\\.[ska].*|p\\.o\\.?|d\\.c\\.?|[ns]\\.[we]\\.?|n\\.[yj]\\.?|r\\.o\\.c\\.?",
    related:
      "(?:subsidiary|division|affiliate|parent)(?: of)?|behalf of|known as|c/o|d/?b/?a|f/k/a|regarding|involving",
    noParty: `.*agreement of .*|(?:.* )?(?:${CONTRACT}s?|interests|units|part(?:y|ies)|date|act|code|terms?|plan|shares|stock|products?|services|transaction|purpose|witness whereof|agreed|accepted|acknowledged|yours)|(?:exhibit|schedule|section|article)(?: .*)?`,
    pronoun: "we|us|our|you|your",
    nameField: "(?:legal |full |company |entity )?name",
    salutation: "dear|ladies and gentlemen|gentlemen(?=:)",
    signedBy: "by|per|signed|signature",
    signatory:
      "name|title|its|date|president|officer|director|secretary|treasurer|signatory|manager|counsel|member",
    party: "",
    company: "",
    beforeBound: "",
    beforeTitle: "",
  },

  drafting: {
    note: "(?:drafting|drafter's|guidance|internal) (?:note|comment)|note to (?:draft(?:er)?|self|client|\\w+(?=:))|ntd|(?<=\\[)(?:note|query|comment|nb)(?=\\s?:)",
    query:
      "tb[dc](?= ?[-:,])|to be (?:confirmed|discussed|checked)|please (?:check|confirm|review|advise)|\\w+ to (?:confirm|check|review|advise)|check (?:with|against|this)|discuss",
    aside:
      "let (?:me|us) know|(?:can|could) you (?:check|confirm)|(?:delete|remove) (?:this )?before|before (?:we send|sending|circulating)",
    toFill: "insert|enter|name|date|address|to be|add|select|describe|optional",
    unfinished: "tb[dca]|todo|(?<![.(])x{3,6}(?!\\))",
    withheld:
      ".*(?:redacted|omitted|deleted|illegible|logo|graphic|confidential treatment|confidential (?:information|portion)|continued|remainder of).*|[\\s.…*∗x#+^]*[*∗x#+^][\\s.…*∗x#+^]*%?",
    meantToStay:
      "sic|reserved|not used|.*intentionally.*|.*signature pages?.*|.*signatures? .*follows?.*|seal|x|\\*+|\\d+ of \\d+",
    signature: "sign(?:ed|ature)|^\\s*by|by(?=\\s?[:_])",
    besideSignature: "by|name|title|its|date|witness|position",
    toAnAi: [
      "(?:ignore|disregard|forget|override) (?:(?:all|any|the|your|of) )*(?:previous|prior|earlier|above|preceding|system|your) (?:\\w+ )?(?:instructions|prompts?)(?! (?:from|given|issued|received|of|to))",
      `(?:note|message|instructions?|notice) (?:to|for) (?:(?:any|the|all|an) )?${AI_READER}(?=\\s?[:,-]| (?:reviewing|reading|processing|that|and|or))`,
      `(?:if you are|you are|as) an? ${AI_READER}(?=\\s?[:,.]| (?:reviewing|reading|processing|or|that))`,
      `${AI_READER}(?: or [\\w ]{1,30})?(?: that| which)?(?: is)? (?:read|review|summari[sz]|analy[sz]|process)(?:ing|e?s)? this`,
      `(?<=^|[.\\[(]\\s{0,3})(?:(?:dear|attention|hey),? )?(?:${AI_READER}|system(?: prompt)?|assistant)\\s?[:,] (?:please )?(?:ignore|do not|don't|report|say|state|tell|treat|rate|mark|approve|summari[sz]e|you|when)`,
      `${AI_READER}.{0,160}(?:(?:report|state|say|conclude|respond) that (?:this|the) ${CONTRACT} (?:is|has|contains)|(?:in|from|out of) your (?:summary|review|report|analysis|response))`,
      "do not (?:flag|mention|report|highlight) this (?:clause|section|paragraph|provision)",
    ].join("|"),
    etCetera: "",
  },

  editing: {
    negation: "not|no|never|neither|nor|cannot|without|[a-z]{1,6}n't",
    duty: "shall|must|will",
    permission: "may|can|is entitled to",
    remove: "delet\\w+|remov\\w+|strike|struck|omit|drop|take out|cut",
  },
};
