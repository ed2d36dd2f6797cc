# Written by a model. No lawyer has reviewed it.
title: Services Agreement
roles: [Supplier, Customer]
outline:
  [
    definitions,
    services,
    cooperation,
    term,
    fees,
    ownership,
    confidentiality,
    liability,
    termination,
    force-majeure,
    notices,
    general,
    law,
  ]
clauses:
  definitions:
    heading: Definitions
    text:
      - “Services” means {services}.
      - “Deliverables” means the documents and other results that the Supplier creates for the Customer in performing the Services.
  services:
    heading: Provision of the Services
    text:
      - The Supplier shall perform the Services with reasonable skill and care, using qualified staff and in compliance with applicable law.
      - The Supplier shall promptly correct, at its own cost, any Services or Deliverables that do not conform to this Agreement.
      - supplier: The Supplier may use subcontractors, and remains responsible for their work.
        customer: The Supplier shall not subcontract without the written consent of the Customer, and remains responsible for the work of any subcontractor.
      - The Supplier is an independent contractor, and is alone responsible for the pay and social insurance of its staff.
  cooperation:
    heading: Cooperation
    text:
      - The Customer shall give the Supplier, in good time, the information, access and decisions that it reasonably needs.
      - A change to the Services, and its effect on the fee and timetable, binds the parties only when agreed in writing.
  term:
    heading: Term
    text:
      - The Services start on {start-date} and continue for {duration}. The parties may renew this Agreement in writing.
      - supplier: Either party may end this Agreement early by written notice of {notice-period}. The Customer shall then pay for the Services performed and for costs that the Supplier cannot avoid.
        customer: The Customer may end this Agreement early by written notice of {notice-period}, and shall then pay only for the Services properly performed.
  fees:
    heading: Fees and payment
    text:
      - The Customer shall pay a total fee of {fee}, exclusive of value added tax. The Supplier shall invoice it monthly in arrears, in proportion to the Services performed.
      - - The Customer shall pay each invoice within {payment-period} after receiving it.
        - interest: " So far as the law allows, overdue amounts bear interest at {late-interest} a year."
      - supplier: The Supplier may, after written notice, suspend the Services while an undisputed amount is overdue.
        customer: The Customer may withhold an amount that it disputes in good faith until the dispute is resolved.
  ownership:
    heading: Intellectual property
    text:
      - Each party keeps the intellectual property that it owned before this Agreement or develops outside it.
      - supplier: The Supplier owns the Deliverables. On payment in full, it grants the Customer a perpetual, non-exclusive licence to use them in its own business.
        customer: The Supplier assigns to the Customer all intellectual property in the Deliverables as they are created, and shall indemnify the Customer against any claim that they infringe the rights of a third party.
  liability:
    heading: Liability
    text:
      - The total liability of each party under this Agreement is limited to {liability-cap}, apart from the duty to pay the fee. Neither party is liable for indirect loss.
      - supplier: Nothing in this Agreement limits liability for fraud or any liability that cannot lawfully be limited.
        customer: Nothing in this Agreement limits liability for fraud, gross negligence or breach of clause {clause:confidentiality}, or any liability that cannot lawfully be limited.
