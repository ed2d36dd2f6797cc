# Written by a model. No lawyer has reviewed it.
title: Non-Disclosure Agreement
roles: [Discloser, Recipient]
outline:
  [
    definitions,
    duties,
    exceptions,
    permitted,
    compelled,
    return,
    ownership,
    term,
    remedies,
    notices,
    general,
    law,
  ]
clauses:
  definitions:
    heading: Definitions
    text:
      - discloser: “Confidential Information” means all non-public information, in any form and whether or not marked as confidential, that the Discloser makes available to the Recipient, and all copies and notes of it.
        recipient: “Confidential Information” means non-public information that the Discloser makes available to the Recipient and identifies in writing as confidential when it is disclosed.
      - “Purpose” means {purpose}.
      - “Representatives” means the directors, employees and professional advisers of the Recipient.
  duties:
    heading: Duty of confidence
    text:
      - The Recipient shall keep the Confidential Information secret, use it only for the Purpose and disclose it only as this Agreement allows.
      - The Recipient shall protect the Confidential Information with the care that it gives its own, and at least with reasonable care.
      - The Recipient shall promptly notify the Discloser of any unauthorised use or disclosure that it discovers, and help to contain it.
  exceptions:
    heading: Exceptions
    text:
      - The duties in clause {clause:duties} do not apply to information that is or becomes public without breach of this Agreement, that the Recipient already lawfully held, that it lawfully receives from a third party, or that it develops independently.
      - discloser: The Recipient bears the burden of proving that an exception applies.
        recipient: Nothing in this Agreement prevents the Recipient from carrying on a similar business without using the Confidential Information.
  permitted:
    heading: Permitted disclosure
    text:
      - The Recipient may disclose Confidential Information to Representatives who need it for the Purpose and are bound by equivalent duties of confidence.
      - discloser: The Recipient is responsible for the acts and omissions of its Representatives as if they were its own.
        recipient: The Recipient shall take reasonable steps to ensure that its Representatives comply with those duties.
  compelled:
    heading: Disclosure required by law
    text:
      - The Recipient may disclose Confidential Information to the extent that the law, a court or a regulator requires.
      - Where lawful, the Recipient shall first notify the Discloser so that it can seek protection.
  return:
    heading: Return and destruction
    text:
      - On written request, the Recipient shall promptly return or destroy the Confidential Information and confirm in writing that it has done so.
      - The Recipient may keep copies that the law requires it to keep. They remain subject to this Agreement.
  ownership:
    heading: Ownership
    text:
      - The Confidential Information remains the property of the Discloser. No licence is granted except to use it for the Purpose.
      - The Discloser gives no warranty that the Confidential Information is accurate or complete. Neither party is obliged to enter into any further agreement.
  term:
    heading: Term
    text:
      - This Agreement takes effect on its date and continues for {duration}. Either party may end it earlier by written notice of {notice-period}.
      - The duties in clause {clause:duties} continue for {confidentiality-period} after this Agreement ends.
  remedies:
    heading: Remedies
    text:
      - discloser: The Recipient shall compensate the Discloser for all loss caused by a breach of this Agreement, including reasonable legal costs.
        recipient: The Recipient is liable only for direct loss proved to have been caused by its breach of this Agreement.
      - The Discloser may also seek a court order to prevent or stop a breach.
