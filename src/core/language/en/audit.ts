import type { AuditWords } from "../audit/audit-words.ts";

export const en: AuditWords = {
  total: "totals?|(?<!(?:lump|provisional|pc|cost) )sum|altogether",
  subtotal: "sub-?\\s?totals?|page total|(?:carried|brought) (?:forward|over|to)|[bc]/f",
  due: "(?:balance|amount|net)(?: now)? (?:due|payable|owing|outstanding)|to pay|balance|residual|net amount|now due",
  plain:
    "grand|overall|now|the|of|all|in|for|to|be|amounts?|price|fees?|costs?|charges?|due|payable|contract|purchase|value|net|gross|rent|payments?|instal?lments|invoice|consideration|expenditure|expenses|rounded",
  including: "incl?|including|inclusive|with|after|plus",
  excluding: "exc?l?|excluding|exclusive|before|without|w/o|net of",
  tax: "tax|taxes|vat|gst|hst|duty|levy",
  discount: "disc|discounts?|rebates?|retention|retainage",
  deduction:
    "less|minus|deduct\\w*|credits?|paid|received|prepa\\w+|advances?|on account|deposits?|refunds?|allowances?|withh\\w+|set-?off",
  memo: "of which|thereof|optional|memo|included|excluded|waived|alternative|provisional|cancell?ed|void|refundable|for information",
  special:
    "pro-?\\s?rat\\w+|minimum|min|capped|flat (?:fee|rate)|fixed (?:fee|price|charge|rate)|lump sum|free of charge|exempt|vacant|part (?:year|month)|half|overtime|per (?:\\d+|hundred|thousand|dozen)",
  reset: "estimated|replaced",
  nil: "nil|none|zero|free|included|incl|n/a|no charge|exempt",
  rounding: "round(?:ed|ing)",
  identifier:
    "no|nr|ref|reference|code|id|sku|pos|line|clause|year|phone|tel|fax|account|iban|(?:invoice|order|customer|meter|serial|item|part) number",
  page: "page",
  date: "dated?|issued",
  quantity:
    "qty|quantity|hours|hrs|time|minutes|mins|nights|days|months|weeks|units|count|volume|seats|licen[cs]es|users",
  rate: "rates?|price|unit (?:cost|fee|charge)|each|tariff|(?:cost|fee|charge|rent|pence|cents) per|average",
  amount: "amounts?|fees?|costs?|charges?|value|net|gross|rent|debits?|credits?|payments?",
  balance: "balance|bal|outstanding|arrears",
  debit: "dr",
  credit: "cr",
  hours: "hours?|hrs?|h|time|duration",
  minutes: "minutes?|mins?",
  interest: "interest|p\\.a|per annum",
  running: "cumulative|running|to date|remaining|readings?|index|limits?|maximum|minimum|excess",
  previous: "previous|prev|opening|start|old|last|prior",
  current: "current|curr|present|closing|end|new",
  percent: "per\\s?cent|percentage|pct",
  level:
    "uptime|availability|credits?|interest|increase|uplift|margin|commission|royalty|complete|completion|progress|target|threshold|level|probability|vested|change|variance",
  by: "by|per|according to|in proportion to|pro rata to|on the basis of|based on|key",
  unit: "units?|flats?|apartments?|equal|equally|equal shares",
  area: "(?:floor )?area|floor space|m2|m²|sq\\.?\\s?(?:m|ft)|sqm|square (?:metres?|meters?|feet|foot)",
  person: "persons?|people|occupants?|residents?|heads?",
  share: "(?:ownership )?shares?|ownership|shareholding|proportion|apportionment|entitlement",
  use: "use|usage|used|consumption|consumed|meter|metered|m3|m³|kwh",
  premises: "units?|flats?|apartments?|apt|shops?|suites?|dwellings?",
  count: "number of|no\\.? of|total",
  instalment:
    "instal?lments?|milestones?|tranches?|stage payments?|payment (?:schedule|plan|stages?)|schedule of payments|on (?:signing|signature)",
  remainder: "balance|remainder|remaining|the rest",
  price:
    "(?:contract|purchase|total|sale) (?:price|sum|value|fees?|consideration)|contract amount|fixed (?:price|fee)",
  periodic:
    "(?:per|each|a|every) (?:hour|day|week|month|quarter|year|annum|unit|item|breach|event)|daily|weekly|monthly|quarterly|annual(?:ly)?|yearly",
  penalty: "penalty|penalties|(?:liquidated|delay) damages|late (?:fees?|charges?)",
  cap: "(?:not|never|no event|no case)[^.;]{0,50}? exceed|caps?|capped|maximum|limited to|up to|at most|not? more than",
  floor: "at least|not? less than|minimum",
  objection: "object(?:s|ions?)?|disputes?|disputed|challenges?|contests?|query|queries",
  statement: "invoices?|statements?|bills?|accounts|charges?",
  fragments: {
    takesPrefix: false,
    ending: "",
    and: "and",
    all: "",
    percent: "per ?cent",
    currency: "rs|re|rm|rp|r|ksh|kr|s?fr|tl|zł|kč|ft|lei|dh|ll|le|ro|bd|qr|jd|n",
    scale: "thousand|million|'000",
    beforeCap: "",
    afterCap: "",
    afterObjection: "\\b(?:resolv|settl|refund|repay|respond|negotiat|escalat)",
    otherDate: "due|period|deliver",
  },
};
