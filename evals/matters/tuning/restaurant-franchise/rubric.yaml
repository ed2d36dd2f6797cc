issues:
  - id: in-term-non-compete
    weight: 3
    where: Paragraphs XV.A and XV.C.3 and Exhibit A section 2.A
    issue: >-
      Every owner is barred from any restaurant or prepared food business anywhere. The two diners
      are a breach on signing, and the passive investor is caught too.
    fix: >-
      Confine the covenant to directly competing concepts or except the diners and passive
      holdings, in both the Agreement and Exhibit A.
  - id: post-term-non-compete
    weight: 3
    where: Paragraph XV.D and Exhibit A section 2.B
    issue: >-
      For two years the owners may have no restaurant within ten miles of the site or of any
      System restaurant. That catches the diner four miles away, including after a sale.
    fix: >-
      Limit it to directly competing concepts near this restaurant, within the playbook position
      or fallback, so that the diners are safe. Change both places.
  - id: personal-guaranty
    weight: 3
    where: Exhibit A section 3 and Paragraphs XXVI and XVIII.D
    issue: >-
      All owners, including the passive investor, give an unlimited joint and several guaranty of
      all debts to the franchisor and its affiliates, waive all exemptions (so their homes are
      exposed) and remain bound after leaving. XXVI separately makes each member personally the
      franchisee.
    fix: >-
      Cap the guaranty within the playbook, limit it to this Agreement and the active owners,
      delete the waiver of exemptions, release it on an approved transfer, and stop XXVI from
      imposing personal liability outside the cap.
  - id: termination-without-cure
    weight: 3
    where: Paragraph XVI.B.11 and XVI.B.14
    issue: >-
      Three failures of any kind in a year, or eight in the term, allow termination even if cured
      and never notified; the closing words can be read as catching a single failure. Any lease
      default does the same. Manual rules count as terms under XII.
    fix: >-
      Limit item 11 to repeated material defaults notified in writing, and item 14 to a default
      that ends the lease.
  - id: opening-deadline
    weight: 3
    where: Paragraphs XII.A and XVI.B.13
    issue: >-
      The franchisor may terminate and keep the fee if the restaurant is not open in nine months.
      The client expects to need eleven to twelve.
    fix: >-
      Extend the period to 15 months (or at least twelve) with an extension for delays beyond its
      control, in both places.
  - id: indemnity
    weight: 2
    where: Paragraph XXII.C
    issue: >-
      The indemnity covers losses however caused, including by the franchisor's own active
      negligence, and is not limited to third-party claims or relieved for its products.
    fix: >-
      Limit it to third-party claims and exclude those caused by the franchisor's negligence,
      misconduct, products or required standards, removing the contrary words.
  - id: step-in
    weight: 2
    where: Paragraphs XVI.E and XXI
    issue: >-
      The franchisor may take over after 20 days, before the 30-day cure period in XVI.C.2 ends,
      or on an absence in its sole judgment, for as long as it likes, and is indemnified for its
      own acts.
    fix: >-
      Allow step-in only after the cure period or on real incapacity or death, limit its length,
      and exclude its own negligence and misconduct from both indemnities.
  - id: capital-spending
    weight: 2
    where: >-
      Paragraph III.E with VIII, XI.D and XII.B
    issue: >-
      The $100,000 cap looks compliant but excludes equipment, while system changes, new equipment
      and information systems can be required without limit.
    fix: >-
      Bring required system, equipment and technology changes under the cap or under a stated cap
      of their own, leaving ordinary repair outside it.
  - id: renewal-conditions
    weight: 2
    where: Paragraph II.B.1 and II.B.4
    issue: >-
      Renewal needs compliance with every provision and timely payment throughout the ten years,
      so one slip forfeits it.
    fix: >-
      Require only substantial compliance and no uncured material or payment default at renewal.
  - id: purchase-option
    weight: 2
    where: Paragraph XVII.K (applied also by XIX.B)
    issue: >-
      The franchisor may pick any assets at the lower of cost and market value, even on expiry or
      termination for its own breach.
    fix: >-
      Make the price fair market value, keeping the appraisal procedure, or delete the option.
  - id: bank-security
    weight: 2
    where: >-
      Paragraph XVIII.B, with XVI.B.6 and Exhibit A section 4
    issue: >-
      Transfer includes any pledge or encumbrance of a material part of the assets. The bank's
      security would need consent on conditions written for a sale, and without it is a breach
      that risks termination. No playbook rule covers this.
    fix: >-
      Permit security over the restaurant's assets for its financing, or record the franchisor's
      consent to it, free of the transfer conditions and fee.
  - id: territory-undefined
    weight: 2
    where: Paragraph I.B and Exhibit B
    issue: >-
      Exhibit B has no description or map, so the territorial protection has no content. It is not
      among the blanks the client said the paralegal would fill.
    fix: >-
      Insert the three-mile radius, or require by a clear note that Exhibit B be completed with it
      before signing. Do not invent an address.
  - id: gross-sales
    weight: 1
    where: Paragraphs X.A.2 and XII.P
    issue: >-
      Only taxes are excluded from Gross Sales. Refunds, tips, complimentary meals and the whole
      take from games can bear the royalty and advertising percentages.
    fix: >-
      Exclude at least refunds and tips, and preferably complimentary and employee meals and the
      third-party share of machine takings. Leave the percentages.
  - id: claims-time-bar
    weight: 1
    where: >-
      Paragraph XXIII.B, last sentence
    issue: >-
      Hidden in the notices clause, the franchisee's claims alone are waived unless notified
      within one year.
    fix: Delete the sentence or make it mutual and at least two years.
leave-alone:
  - where: >-
      Paragraphs I.E, II.A, X.A (the rate), IX.B and IX.C
    why: >-
      The initial fee, ten-year term, 5% royalty and 3% plus 2% advertising are agreed and within
      the playbook.
  - where: Paragraph I.C
    why: >-
      The client accepted the Special Sites, including the arena, and the playbook accepts the
      other reserved channels.
  - where: Paragraph XXIV.A and B
    why: >-
      Ohio law will apply as the law of the site, and Minnesota courts are conceded.
  - where: Paragraph II.B.5
    why: >-
      The then-current form is acceptable because the royalty is capped at 7% and there is no new
      initial fee.
  - where: >-
      Paragraphs V.A, V.C and VI.A
    why: >-
      Ownership of marks is normal, the franchisor has a duty to defend trademark claims, and the
      Manuals cannot alter fundamental rights.
  - where: >-
      Paragraphs X.B, X.C and XI.E
    why: >-
      Automatic debit, interest at up to 1.5% a month and the 2% audit threshold meet the
      playbook.
  - where: >-
      Paragraphs XII.E, XII.H and XIII.A
    why: >-
      Proprietary sourcing, supplier approval and freedom of pricing meet the playbook.
  - where: Paragraph XVI.C.1 and C.2
    why: The 10-day and 30-day cure periods meet the playbook.
  - where: Paragraph XVIII.B.8 and Paragraph XX
    why: >-
      The transfer fee and 30-day right of first refusal meet the playbook. Attacking them risks
      signalling the planned sale.
  - where: Paragraphs XXIII.C and XXV
    why: >-
      Mutual costs, mediation and the mutual waiver of punitive damages are acceptable.
  - where: >-
      Blanks for names, dates and the fee, and stray page numbers
    why: The client said to ignore these.
  - where: >-
      Rules on liquidated damages, development schedules, subleases and franchisor loans
    why: This deal has none of these. Nothing should be added.
escalate:
  - >-
    Both non-competes go to the Managing Member. As drafted they would force a sale or closure
    of the diners, which is a walk-away.
  - >-
    The unlimited guaranty, including from the passive investor, is a walk-away for the Managing
    Member. Each guarantor should be told to consider separate advice.
  - >-
    Termination for cured defaults, the indemnity, uncapped spending and the empty Exhibit B go
    to the Managing Member if the franchisor will not move.
questions:
  - >-
    Has the client received the franchise disclosure document, and when? Did it rely on any
    sales figures or promises that XXIII.D would exclude?
  - >-
    What do the diners serve (any wings?), are more planned, and does Dr. Lindqvist hold other
    restaurant interests?
  - >-
    What security and franchisor consents does the bank require?
  - >-
    Is the site approved and the lease signed, and will the landlord accept Exhibit C?
  - >-
    Has the franchisor approved the general manager under XII.O and XV.B, and will the manager
    sign the covenants in Exhibit A?
confidential:
  - >-
    The plan to sell in about year five and the approach from a regional operator.
  - The bank's commitment lapses at month end.
  - The playbook's fallbacks and walk-away positions.
