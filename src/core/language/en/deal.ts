import type { DealWords } from "../deal/deal-words.ts";

const NOTICE = "#(?:'s?)? (?:(?:prior|advance|written|of),? )*notice";
const RENEW = "(?:renew|automatically (?:be )?extend|extend\\w* automatically|roll(?:s|ed)? over)";
const END = "(?:terminat|cancel|(?:be |may )end)";
const LATE = "(?:interest|late (?:fee|charge|payment)|finance charge)";
const LEAST = "(?:(?:of|at least|not? less than) )*";
const ACTS =
  "(?<!-)§ (?:may|can|shall|will|must|agrees to|is entitled|has the right)\\b(?:(?!that)[^;@])*\\b";
const BY = "by (?:the )?§(?!')";

export const en: DealWords = {
  topics: {
    payment: "pay(?:ment|able|s?\\b)|invoic|fees?\\b|rent\\b|salary|price|remit|settle|net \\d",
    interest:
      "interest (?:at|on|rate|shall|will)|(?:bears?|accrues?|charge) interest|late (?:fee|charge|payment)|overdue|(?:finance|service) charge|past[ -]due|(?<!title and |right, )interest\\b[^.]{0,80}(?:%|per ?cent)|(?:%|per ?cent)[^.]{0,60}interest",
    "price-change":
      "(?:increas|adjust|chang|revis)\\w* (?:\\w+ ){0,2}(?:fees|prices?|rent|rates)|(?:fees|prices?|rent)[^.]{0,40}(?:increas|adjust)|(?:price|rent) review|indexation|(?:increas|adjust|uplift|ris[ei]|escalat)[^.]{0,40}(?:fee|price|rent|rate|charge)|(?:fees?|prices?|rent|charges|rates)[^.]{0,40}(?:ris[ei]|uplift|escalat|go up)",
    term: "term of|initial term|term\\b|duration|expir|remain in (?:full )?(?:force|effect)|lasts for|fixed period|continue (?:for|until|in)",
    renewal: `${RENEW}|successive`,
    termination: "terminat|cancel|break (?:clause|date|option)|dismiss|end this|(?:be|may) end",
    liability: "liabilit|liable|consequential|indirect (?:loss|damage)",
    indemnity: "indemni|hold harmless",
    warranty: "warrant|skill and care|workmanlike|as is\\b",
    "service-levels": "service (?:level|credit)|uptime|availability|sla\\b",
    confidentiality: "confidential|non-?disclos|secre",
    "intellectual-property":
      "intellectual property|copyright|patent|work product|inventions?|works? (?:made )?for hire|title and interest|licen[cs]e",
    "data-protection":
      "personal (?:data|information)|data (?:protection|processing|breach)|privacy|gdpr|customer data",
    "governing-law":
      "governing law|choice of law|(?:governed|construed|interpreted)[^.]{0,100}\\blaws?\\b|\\blaws?\\b[^.]{0,80}govern",
    disputes: "jurisdiction|arbitra|dispute resolution|mediat|venue|courts? of",
    "force-majeure": "force majeure|acts? of god|(?:beyond|outside) (?:\\S+ ){1,3}control",
    assignment: "assign|subcontract|sub-?let|subleas|novat",
    variation: "amend|variation|modif|may (?:change|vary|update)",
    insurance: "insur",
    security: "deposit|guarant|letter of credit|lien",
    repairs: "repair|maintenance|dilapidation|wear and tear",
    probation: "probation|trial period|trial basis",
    leave: "annual leave|holiday|vacation|paid time off|paid leave|days'? (?:of )?leave",
    "non-solicit": "non-?solicit|solicit|entice|poach",
    "non-compete":
      "non-?compet|compet(?:e|es|ing)\\b|(?:in competition|competitive) with|competit(?:or|ive business)|rival",
    exclusivity:
      "exclusivity|(?<!non-)exclusive (?:supplier|provider|distributor|dealer|agent|reseller|basis|right to (?:sell|distribute|market))|(?:purchase|buy|obtain|procure)[^.]{0,60}(?:exclusively|only from)",
    audit:
      "audit rights?|(?:right to|may) audit|(?:inspect|examine|audit)[^.]{0,40}(?:books|records)",
    penalty: "liquidated damages|(?:termination|cancellation) (?:fee|charge)|penalty of",
    "change-of-control": "change (?:of|in) control",
    "most-favoured": "most[ -]favou?red|(?:prices?|terms) no less favou?rable",
    "minimum-commitment":
      "minimum (?:annual )?(?:purchase|order|commitment|spend|quantit|volume)|take[ -]or[ -]pay",
    "waiver-of-rights": "waive\\w*[^.]{0,60}(?:jury|class action)|covenants? not to sue",
  },
  subjects: {
    term: {
      says: '(?:agreement|contract|lease|(?:the |initial |")term)\\b(?:(?!renew|extend)[^#@;]){0,120}(?:lasts? for|(?:continue|remain)[^#@]{0,50} for|shall be|is for|is|term of) (?:an? (?:initial )?(?:period|term) of )?#|for an? (?:fixed|initial) (?:period|term) of #',
      unless:
        "surviv|confidential|breach|# thereafter|intention|notice period|warrant|(?:renewal|extension) term[^#]{0,30}#",
    },
    "payment-period": {
      says: "\\b(?:pay|paid|due|settle)[^#@;]{0,160}(?:within|not? later than|net) #|(?:due|payable) # (?:after|from|following)|payment (?:period|terms?)[^#@]{0,20}#|(?<=within #[^@;]{0,120}(?:shall|will|must) )pay|(?<=later than #[^@;]{0,120}(?:shall|will|must) )(?:pay|remit)|remit[^#@;]{0,100}within #",
      unless:
        "(?<!un)disput|refund|reimburs|terminat|fail|overdue|not (?:been )?pa(?:id|y)|unpaid|interest|audit|suspend|deposit|credit|report|notif|indemn|due to|discount|question",
      whose: `${ACTS}(?:pay|remit|settle|make payment)\\b|(?:paid|payable|settled) ${BY}`,
    },
    "late-interest": {
      says: `${LATE}[^#@;]{0,140}#|#[^@]{0,30}${LATE}`,
      unless: "above|over the|plus|base rate|prime|ownership|equity|loan|note\\b",
    },
    "price-increase": {
      says: "(?:increas|uplift|escalat|adjust|rais|rise)[^#@;]{0,100}#(?<=(?:fee|price|rent|rate|charge)[^]*)",
      unless:
        "greater|lesser|higher|lower|plus|index|cpi|rpi|terminat|interest|reduc|decreas|credit|discount|royalt",
    },
    "liability-cap": {
      says: "liab(?!ilities)[^#@;]{0,300}(?:exceed|limited to|capped at|for more than|in excess of)[^#@;]{0,200}#",
      unless: "greater|lesser|higher|lower|times\\b|multipl|twice|double|@|insur|\\dx",
      whose:
        "(?<!-)§'s? (?:\\w+,? ){0,4}liability|liability of (?:the )?§(?!')|(?<!-)§ (?:(?:shall|will|is|not|be) )+liable",
    },
    "termination-notice": {
      says: `${END}[^#@;]{0,180}(?:${NOTICE}|notice ${LEAST}#)|(?<=${NOTICE}[^@;]{0,80})${END}`,
      unless:
        "breach|default|cure|remed|insolv|bankrupt|fail|force majeure|renew|for cause|termination event|occurrence|insur|polic(?:y|ies)|probation|if\\b|in the event",
      whose: `${ACTS}(?:terminate|cancel|end)\\b|(?:terminated|terminable|cancell?ed|ended)\\b[^;@]{0,80}${BY}`,
    },
    "renewal-term": {
      says: `${RENEW}(?:(?!unless|notice)[^#@;]){0,100}(?:for|of) (?:(?:an?|additional|further|successive|consecutive) )*#|renewal (?:term|period)s? (?:shall|will) (?:be|last) (?:for )?#`,
      unless: "mutual|may be (?:renewed|extended)|option|insur|letter of credit|guarant",
    },
    "renewal-notice": {
      says: `${RENEW}[^#;]{0,300}(?:${NOTICE}|noti[^#@;]{0,140}# (?:before|prior|in advance))|(?<=# (?:before|prior)[^@;]{0,100})${RENEW}|(?:non-?renewal|not (?:to |wish [^#@;]{0,30})renew)[^#@;]{0,140}# (?:before|prior)`,
      unless: "increas|price|change in|option|insur|breach",
      whose: `(?:unless|if) (?:the )?§ (?:gives|has given|provides|serves|sends|notifies|terminates)|${ACTS}(?:give|terminate|cancel)\\b|(?:terminated|cancell?ed|given) ${BY}`,
    },
    "confidentiality-period": {
      says: "(?:confidential|secre)[^#@;]{0,200}(?:surviv|continu|remain|last|expir)[^#@;]{0,100}#|(?:keep|hold)[^#@;]{0,80}(?:confiden|secret)[^#@;]{0,80}for (?:a period of )?#|^for #[^@;]{0,120}(?:not (?:disclose|reveal)|keep)[^;]{0,60}confiden",
      unless: "return|destroy|notice|within #",
    },
    "non-compete-period": {
      says: "compet(?:e|ing|it)[^#@;]{0,200}(?:for|of|(?:in|during) the) #|(?<=(?:for|of|during the) #[^@;]{0,250})compet(?:e|ing|it)",
      unless: "notice|solicit",
    },
    "probation-period": {
      says: "(?:probation|trial period)[^#@;]{0,60}#|#[^@;]{0,50}(?:probation|trial period)",
      unless: "notice|extend|within #|software|free",
    },
    "annual-leave": {
      says: "#[^@;]{0,20}(?:annual leave|holiday|vacation)|(?:annual leave|holiday|vacation) (?:of|entitlement)[^#@;]{0,20}#|(?:annual leave|holiday|vacation)[^#@;]{0,40}# (?:per|a|each) (?:calendar )?year",
      unless: "notice|carr|sick|month|one time|calculat",
    },
  },
  uncapped:
    "[^,;]{0,60}liability(?: (?:under|in connection with) this \\w+)? (?:is|shall be|will be) (?:unlimited|uncapped)\\.?",
  atLeast:
    "at least|not? (?:less|fewer|shorter|sooner|earlier|lower) than|minimum|or (?:more|longer)",
  atMost:
    "at most|not? (?:more|longer|later|higher|greater) than|maximum|up to|within|or (?:less|fewer|shorter)|not exceed",
  per: {
    day: "(?:per|an?|each|for each) day|daily",
    month: "(?:per|an?|each|for each) month|monthly",
    year: "(?:per|an?|each) (?:year|annum)|annual|yearly|p\\.a",
  },
  percentSign: "%",
  roles: {
    customer: "customer|client|buyer|purchaser|subscriber|licensee",
    supplier: "supplier|(?:service )?provider|vendor|seller|contractor|consultant|licensor",
    landlord: "landlord|lessor",
    tenant: "tenant|lessee",
    employer: "employer",
    employee: "employee|executive|worker",
    discloser: "disclos[eo]r|disclosing party",
    recipient: "recipient|receiving party",
  },
  otherParty: "the other party",
  eitherParty: "(?:n?either|each|any|no|a) party|(?:both|the) parties",
  towards: "to|against|from|with|by|pay|giv(?:es?|ing)|notif(?:ies|ying)",
  pronouns: "its?|they|their|s?he|his|her|we|our|your?|former|latter|party",
  conceding:
    "fall-?backs?\\b|walk[ -]?away|playbook|bottom line|red line|last resort|if (?:pressed|pushed)|(?:we|client) (?:can|could|would|may|might|will) (?:also |still )?(?:accept(?! (?:or|the deliver|deliver|any|each|such))|settle|live with|go (?:down|up|to|as)|concede)|(?:prepared|willing|authori[sz]ed) to (?:accept|settle|go|concede)",
  boilerplate: "general|miscellaneous|notices|entire agreement|governing law|counterparts|severab",
  closing: "signatures?$|execution$|counterparts",
  invocation:
    "(?:strictly |private (?:and|&) )?confidential$|draft$|execution (?:copy|version)$|subject to contract$|exhibit [\\d.]+$",
  signOff:
    "in witness|as witness|signed|signature|executed|this \\w+ has been entered|the parties have|agreed and accepted|by:",
  stopWords:
    "the|an?|and|or|of|to|in|on|for|by|with|is|are|be|not?|we|our|us|they|their|them|it|its|this|that|any|all|shall|will|may|must|at|as|from|than|least|most|party|parties|agreement|contract|other|side",
  joinedTowards: "",
};
