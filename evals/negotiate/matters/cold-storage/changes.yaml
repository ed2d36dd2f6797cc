- quote: during which the air around any Goods is outside the Temperature Range.
  replacement: during which the air around any Goods is shown by the Monitoring Report to be outside the Temperature Range.
  comment: An objective test helps both sides.
- quote: the storage and handling fees in clause 5.1.
  replacement: the storage and handling fees in clause 5.1 and other amounts shown on the Operator's statement of account for the Customer or its hauliers.
  comment: So that everything appears on one statement.
- quote: keep them apart from fish, meat and any product likely to taint them.
  replacement: keep them apart from fish, meat and any product likely to taint them. At peak times the Operator may instead use another of its stores of equal standard, at no extra cost.
  comment: Guarantees you space at harvest. We pay the haulage.
- quote: at least 24 hours in advance
  replacement: at least 24 hours in advance, by email or telephone,
- quote: These rates are fixed for the initial term.
  replacement: The Operator may revise these rates on 30 days' notice.
  comment: Energy prices are volatile.
- quote: within 45 days after receipt
  replacement: within 30 days after receipt
  comment: Our usual credit terms.
- quote: shall not exceed £2,000,000 for each event
  replacement: shall not exceed £250 per tonne of Goods affected
  comment: Customary in the trade.
- quote: flood, earthquake, war or terrorism
  replacement: flood, earthquake, war, terrorism or interruption of utilities
  comment: Boilerplate.
- quote: delivered to the address stated above
  replacement: delivered to the address stated above, or to another address in England notified in writing
- quote: the courts of England and Wales have exclusive jurisdiction.
  replacement: 'the courts of England and Wales have exclusive jurisdiction.

    9.4 "Monitoring Report" means the Operator''s monthly statement of the mean temperature across all chambers for that month.'
  comment: Describes the report all our customers receive.
