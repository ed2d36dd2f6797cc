# Written by a model. No lawyer has reviewed it.
title: "{contract-title}"
roles: [First Party, Second Party]
outline:
  [
    subject,
    first-duties,
    second-duties,
    term,
    payment,
    liability,
    confidentiality,
    termination,
    force-majeure,
    notices,
    general,
    law,
  ]
clauses:
  subject:
    heading: Subject
    text:
      - The subject of this Agreement is {subject}.
      - Each party confirms that it has the capacity and authority to enter into this Agreement.
  first-duties: { heading: Obligations of the First Party }
  second-duties: { heading: Obligations of the Second Party }
  term:
    heading: Term
    text:
      - This Agreement starts on {start-date} and continues for {duration}.
      - Either party may end it earlier by written notice of {notice-period}.
  payment:
    heading: Payment
    text:
      - The total amount payable under this Agreement is {price}, to be paid by [the paying party].
      - Each invoice is payable within {payment-period} after it is received.
  liability: { heading: Liability }
