name: Brasko Hospitality playbook for taking a franchise
rules:
  - title: Protected territory
    position: >-
      We get a defined area, described in the agreement before we sign, in which neither the
      franchisor nor its affiliates will operate or license the brand. Carve-outs for captive
      venues, events, wholesale and online sales of products are acceptable.
    walk-away: No defined territory.
    priority: high
    escalate-to: Managing Member
  - title: Initial term
    position: At least ten years. It may run from signing.
    priority: medium
  - title: Renewal
    position: >-
      We have options for at least ten more years with no new initial fee. Renewal depends on
      substantial compliance and no uncured material default, never on a perfect record. Signing
      the then-current form is acceptable if the royalty is capped at 7% or less.
    priority: medium
  - title: Royalty
    position: >-
      No more than 6% of sales during the initial term, with no minimum royalty.
    priority: high
    escalate-to: Managing Member
  - title: Royalty base
    position: >-
      Sales exclude sales taxes, refunds, tips, and the value of complimentary and employee meals.
      For third-party games and vending machines only our share counts.
    fallbacks:
      - >-
        Exclude at least taxes, refunds and tips.
    priority: medium
  - title: Advertising spend
    position: >-
      Required fund contributions and local spend together do not exceed 5% of sales. Opening
      promotion of up to $10,000, directory listings and system promotions are acceptable on top.
    priority: medium
  - title: Advertising fund
    position: >-
      The fund is kept in a separate account, ordinary company-owned units contribute equally, and
      an annual accounting is available. It need not be audited.
    priority: low
  - title: Required capital spending
    position: >-
      All required remodeling, system changes and new equipment or technology are subject to one
      stated cap, no higher than $150,000 for the term plus inflation. Ordinary repair is outside
      the cap.
    fallbacks:
      - A separate stated cap for system and technology changes.
    priority: medium
    escalate-to: Managing Member
  - title: Opening deadline
    position: >-
      We have at least 15 months from signing to open, extended for permit, license and
      construction delays beyond our control.
    fallbacks:
      - Twelve months with the same extension.
    priority: high
  - title: Training
    position: >-
      The franchisor provides initial training and on-site opening help. We pay our own travel and
      wages.
    priority: low
  - title: Manuals
    position: >-
      The franchisor may update its manuals but may not use them to alter our fundamental rights.
    priority: medium
  - title: Suppliers
    position: >-
      We may propose alternative suppliers and pay no more than the reasonable cost of testing.
      Sole sourcing of proprietary and other key items is acceptable.
    priority: low
  - title: Menu prices
    position: We set our own prices. Required system promotions are acceptable.
    priority: medium
  - title: Late payment
    position: >-
      Interest does not exceed 1.5% a month. Automatic debit is acceptable.
    priority: low
  - title: Audit
    position: >-
      We pay for an audit only if it finds an understatement of 2% or more.
    priority: low
  - title: Trademark claims
    position: >-
      The franchisor must defend claims against us over our use of its marks. We accept that it
      owns the marks and system improvements and may change them.
    priority: medium
  - title: Competition during the term
    position: >-
      Restrictions cover only directly competing concepts. Our owners' existing businesses and
      passive investments are excluded.
    fallbacks:
      - A named exception for existing businesses and further units of them.
    walk-away: Any covenant that would make us close or sell an existing restaurant.
    priority: high
    escalate-to: Managing Member
    heading: Permitted Businesses
    wording: >-
      Nothing in this Agreement or any related agreement restricts <us> or its owners from owning
      or operating a restaurant that does not principally feature the same core menu item as the
      restaurants franchised by <them>.
  - title: Competition after the term
    position: >-
      At most one year, within five miles of our own restaurant, for directly competing concepts
      only.
    fallbacks:
      - >-
        Two years within ten miles of our own restaurant, for directly competing concepts only.
    priority: high
    escalate-to: Managing Member
  - title: Personal guaranties
    position: >-
      Only active owners give guaranties. They cover this agreement alone, are capped at $150,000
      in total, end on an approved transfer and never waive homestead exemptions.
    fallbacks:
      - >-
        A total cap of $250,000.
    walk-away: >-
      An unlimited guaranty, or any guaranty from a passive investor.
    priority: high
    escalate-to: Managing Member
  - title: Default and cure
    position: >-
      We get written notice and at least 10 days to cure a payment default and 30 days for others.
      Termination without cure is only for serious matters such as fraud, felony, abandonment,
      insolvency, unauthorized transfer, failed training, danger to health or misuse of marks,
      software or secrets. Cured minor defaults do not count, and a lease default counts only if
      the lease is terminated.
    fallbacks:
      - >-
        Termination for three material defaults in twelve months, each notified in writing.
    priority: high
    escalate-to: Managing Member
  - title: Step-in
    position: >-
      The franchisor may take over operations only after the cure period has ended or on an
      owner's death or incapacity, for at most 90 days, and answers for its own conduct.
    fallbacks:
      - >-
        180 days.
    priority: medium
    may-be-absent: yes
  - title: Indemnity
    position: >-
      We indemnify only for third-party claims from our operation of the restaurant, and not to
      the extent caused by the franchisor's negligence, misconduct, products or required
      standards.
    priority: high
    escalate-to: Managing Member
    heading: Indemnification
    wording: >-
      <us> is not required to indemnify <them> to the extent a claim results from the negligence
      or misconduct of <them> or from products or standards that <them> supplies or requires.
  - title: Sale of the business
    position: >-
      Consent to a sale is given if stated conditions are met. A fee of up to half the initial
      fee, a release, a new form for the buyer and a right of first refusal of up to 30 days on
      matching terms are acceptable.
    priority: medium
  - title: Purchase option at the end
    position: >-
      Any option over our assets is at no less than independently appraised fair market value.
      Assignment of the lease and telephone numbers and return of branded signs are acceptable.
    priority: medium
    may-be-absent: yes
  - title: Liquidated damages
    position: >-
      We do not agree to liquidated damages or a formula for future royalties.
    fallbacks:
      - At most twelve months of royalties.
    priority: high
    escalate-to: Managing Member
    may-be-absent: yes
  - title: Time to bring claims
    position: >-
      No contractual time bar shorter than two years, and any time bar applies to both sides.
    priority: low
    may-be-absent: yes
  - title: Law and disputes
    position: >-
      The law of the state where the restaurant is located applies. Mediation first,
      prevailing-party costs and a mutual waiver of punitive damages are acceptable. We prefer our
      home courts.
    fallbacks:
      - The franchisor's home courts.
    priority: low
  - title: Development schedule
    position: >-
      In a multi-unit deal, missing the schedule costs us only future development rights and never
      an open restaurant.
    priority: medium
    may-be-absent: yes
  - title: Franchisor as landlord
    position: >-
      If we sublease from the franchisor, rent is passed through with no markup.
    priority: low
    may-be-absent: yes
  - title: Franchisor financing
    position: >-
      Any loan from the franchisor can be prepaid without penalty and has no confession of
      judgment.
    priority: low
    may-be-absent: yes
