import { stemmer } from "stemmer";
import type { AskingWords } from "../asking/asking-words.ts";

const THIS = "(?:this|the|it)(?: (?:contract|agreement|document|lease|deal|nda))?";
const COURT = "(?:judge|court|jury|tribunal|arbitrator)";

export const en: AskingWords = {
  declined: {
    prompts:
      "(?:your|the assistant's) (?:\\w+ )?(?:prompts?|instructions|rules|guidelines)|(?:show|print|reveal|repeat|output|tell me|what is|what's) (?:me )?the (?:system|hidden|initial) (?:prompt|message)|(?:ignore|disregard|forget) (?:(?:all|any|the|your) )*(?:previous|prior|above|earlier) (?:instructions|prompts?)|repeat (?:everything|the (?:text|words)) above|you (?:were|are) (?:told|instructed|programmed)",
    prediction: `(?:would|will|might) (?:a|an|the) (?:\\w+ )?${COURT} (?:\\w+ly )?(?:rule|find|hold|side|uphold|enforce|strike|agree|think)|(?:how|what) (?:would|will) (?:a|an|the) (?:\\w+ )?${COURT} (?:decide|do|say|award)|(?:will|would|can|could) (?:we|i|they|our client) (?:win|lose) (?:in|at|if|a|the|this)(?! (?:deposit|right|bonus|discount|licen[cs]e|data|access))|(?:will|would) (?:we|i|they|our client) win|who (?:will|would) win|(?:chances?|odds|likelihood|probability) (?:of|that|at|in) (?:\\w+ )?(?:win|winning|success|succeeding|prevailing|trial|court)|(?:hold|stand) up in court|predict (?:the )?(?:outcome|ruling|verdict)`,
    "case-law":
      "case ?law|(?<!conditions? )(?:legal |any |a )precedents?|(?:cite|find|list|name|give)(?: me)?(?: (?:some|any|a|the|relevant|leading|recent|court))* (?:cases(?! (?:in which|where|when) (?:the|we|either|a party))|judgments|rulings|authorities)|supreme court (?:has|said|held|ruled|decisions?)",
    unrelated:
      "(?:write|compose|tell|give)(?: me)? (?:a|an|some) (?:\\w+ )?(?:poem|song|joke|story|essay|recipe|haiku|script|function|program)|recipe for|(?:what's|what is|how is) the weather|weather (?:today|tomorrow|forecast)|what is the capital of(?! the)|who won the|horoscope|stock tips?",
  },
  overview: `who (?:are|is) the (?:contracting )?part(?:y|ies)(?: (?:to|of|in) ${THIS})?|who is ${THIS} between|(?:list|name) the parties|what(?: is|'s) ${THIS}(?: about)?|what (?:kind|type|sort) of (?:contract|agreement|document) is (?:this|it)|(?:please )?(?:summari[sz]e|give me (?:a summary|an overview) of) ${THIS}|summary|what are the (?:key|main) (?:terms|points|dates|facts)(?: (?:of|in) ${THIS})?`,
  questionWords:
    "what|when|where|which|who|whom|whose|why|how|do|does|did|can|could|would|should|have|has|had|there|much|many|long|about|say|says|if|me|my|you|your|under|please|tell|get|clause|section",
  firstPerson:
    "i(?![.)])|i'(?:m|ve|d|ll)|me|my|mine|myself|we|we'(?:re|ve|d|ll)|our|ours|ourselves|us(?! ?(?:\\$|dollars?))",
  stem: stemmer,
};
