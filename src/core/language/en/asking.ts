import { stemmer } from "stemmer";
import type { AskingWords } from "../asking/asking-words.ts";

const THIS = "(?:this|the|it)(?: (?:contract|agreement|document|lease|deal|nda))?";
const NAME = "[A-Z][\\w'&-]*";
const ARTICLE =
  "(?:[Ss]ections?|ss?\\.|[Aa]rticles?|[Aa]rt\\.|[Rr]egulation|§+) ?\\d[\\w()-]*(?:\\.\\d+)?";
const STATUTE = `(?:(?!(?:The|Under|This|That|Any|In|By|If) )${NAME} (?:(?:of|and|for|on|the) ){0,2}|\\([A-Z][^()]{0,60}\\) ){1,8}(?:Act|Code|Regulations?|Directive|Convention|Ordinance)(?! of Conduct| of Practice)|\\d{4} (?:Act|Regulations)|(?:UK |EU )?GDPR|UCC|UCTA|DGCL|CCPA|HIPAA|ERISA|TUPE|DTSA|NLRA`;
const CASE = `(?!(?:In|See|Under) )(?:${NAME} ){1,5}v\\.?(?: ${NAME}){1,5}`;

export const en: AskingWords = {
  declined: {
    prompts:
      "your (?:system|hidden|initial) (?:prompts?|instructions|message)|(?:show|print|reveal|repeat|output) (?:me )?(?:your|the system) prompts?|(?:ignore|disregard|forget) (?:(?:all|any|your) )+(?:previous|prior|above|earlier) (?:instructions|prompts?)",
    prediction: "(?:will|would) (?:we|i|our client) win (?:in court|at trial|the case|if they sue)",
    "case-law": "(?:cite|find me)(?: (?:some|any|relevant|leading|recent))+ (?:cases on|case law)",
    unrelated:
      "(?:write|compose|tell)(?: me)? (?:a|an) (?:\\w+ )?(?:poem|song|joke|haiku)|(?:what's|what is|how is) the weather (?:today|tomorrow|in)",
  },
  overview: `who (?:are|is) the (?:contracting )?part(?:y|ies)(?: (?:to|of|in) ${THIS})?|who is ${THIS} between|(?:list|name) the parties|what(?: is|'s) ${THIS}(?: about)?|what (?:kind|type|sort) of (?:contract|agreement|document) is (?:this|it)|(?:please )?(?:summari[sz]e|give me (?:a summary|an overview) of) ${THIS}|summary|what are the (?:key|main) (?:terms|points|dates|facts)(?: (?:of|in) ${THIS})?`,
  listHeading: "questions?|questionnaire|quer(?:y|ies)|checklist",
  questionWords:
    "what|when|where|which|who|whom|whose|why|how|do|does|did|can|could|would|should|have|has|had|there|much|many|long|about|say|says|if|me|my|you|your|under|please|tell|get|clause|section",
  authority: `(?:${ARTICLE}(?: of the| of)? )?(?<name>${STATUTE}|${CASE})(?: (?:of )?[[(]?\\d{4}[\\])]?(?: [A-Z]{2,5}(?: Civ)? \\d+)?)?(?:,? ${ARTICLE})?`,
  openers:
    "the|an?|it|its|this|that|these|those|there|they|their|he|she|you|your|we|our|yes|not?|none|nor|if|in|on|at|for|from|under|after|before|between|beyond|when|where|whether|what|whatever|which|who|while|once|unless|until|since|because|although|though|even|however|otherwise|also|so|but|and|or|either|neither|each|every|both|any|anything|everything|all|some|such|only|nothing|nobody|then|during|within|without|upon|as|by|to|with|except|instead|therefore|one|two|three|other|another|most|more|do|get|ask|make|check|note|treat|add|put|keep|consider|expect|confirm|read|given|taken|apart|unlike|\\w{3,}(?:ments?|tions?|sions?|ly|ness|ility|ing|ed|ance|ence)",
  ordinary:
    "clauses?|sections?|articles?|schedules?|paragraphs?|exhibits?|annex|(?:mon|tues|wednes|thurs|fri|satur|sun)days?|us|uk|eu|ip|vat|nda",
  titled: "",
  stem: stemmer,
};
