- quote: all income from the Company's software and related services, whichever member of the Buyer's group receives it.
  replacement: all income from the Company's software and related services, as recorded in the Company's own audited accounts.
  comment: Audited figures give you certainty.
- quote: any claim by the Buyer under or in connection with this Agreement.
  replacement: any claim by the Buyer for breach of clause 6.1.
  comment: Conventional definition.
- quote: The Buyer shall pay £4,000,000 in cash at Completion.
  replacement: The Buyer shall pay £3,200,000 in cash at Completion and £800,000 on its second anniversary.
  comment: Our lender requires a deferral.
- quote: at the offices of the Seller's solicitors
  replacement: at the offices of the Seller's solicitors or remotely by exchange of documents
- quote: without the Seller's consent.
  replacement: without the Seller's consent. The Buyer may move customer contracts and billing to its group's shared service company.
  comment: Back-office only. Customers will see no difference.
- quote: within 18 months after Completion
  replacement: within six years after Completion
  comment: Group policy.
- quote: For two years after Completion
  replacement: For three years after Completion
- quote: The Buyer shall pay any stamp duty.
  replacement: The Buyer shall pay any stamp duty. The Seller shall bear, and reimburse on demand, any costs and liabilities of the Company attributable to the period before Completion.
  comment: Usual apportionment of costs.
- quote: is delivered when left at the recipient's address above.
  replacement: is delivered when left at the recipient's address above or, for financial information, when placed in the Company's accounting records.
  comment: Cuts down on paper.
- quote: may be signed in counterparts
  replacement: may be signed in counterparts and by electronic signature
