version: 1
name: Any commercial contract, for either side
about: A model-written starting point, not legal advice. It looks for terms that would trouble either side of a commercial contract. Adapt it to your client and your law.
language: en
rules:
  - title: Limits of liability
    topic: liability
    position: Our liability is capped and excludes indirect loss, and the other side's limits are no more generous than ours.
    fallbacks:
      - Both sides' liability is capped, though on terms that favour the other side.
    walk-away: Our liability is unlimited, or the other side excludes nearly all of its own.
    heading: Limits of liability
    wording: Neither party is liable for indirect or consequential loss, and each party's total liability in connection with this Agreement is limited to the total sums paid and payable under it. These limits do not apply to the obligation to pay those sums, to fraud, or to liability that cannot be limited by law.

  - title: Indemnities
    topic: indemnity
    position: Any indemnity from us covers only third-party claims caused by our breach or negligence, and the other side gives one like it.
    fallbacks:
      - Only we give such an indemnity, but we control the defence or it falls within the cap.
    walk-away: An indemnity for loss that we did not cause, or an uncapped one for any breach.
    may-be-absent: yes

  - title: Termination for breach
    topic: termination
    position: Either party may terminate for a material breach that is not remedied within a stated time after notice.
    fallbacks:
      - Both may terminate for material breach, but the grounds or the time to remedy favour the other side.
    walk-away: Only the other side may terminate, or it may do so at once for any breach, however small.
    heading: Termination for breach
    wording: Either party may terminate this Agreement by written notice if the other commits a material breach and does not remedy it within thirty (30) days of written notice. Termination does not affect rights that have already accrued.

  - title: One-sided changes
    topic: variation
    position: Prices and terms change only by written agreement, or by a formula in the contract.
    fallbacks:
      - The other side may make changes on notice, and we may leave without charge before they apply.
    walk-away: The other side may change prices or terms at will, with no way out for us.
    heading: Variation
    wording: This Agreement may be amended only in writing signed by both parties.

  - title: Intellectual property
    topic: intellectual-property
    position: We keep what we already own or develop independently, and have the rights that we need to benefit from the contract.
    fallbacks:
      - The other side has a lasting, non-exclusive licence to our materials, only as part of what we deliver.
    walk-away: Our existing intellectual property is assigned or exclusively licensed to the other side.
    may-be-absent: yes

  - title: Restrictions on our business
    topic: exclusivity
    find: [compete, competitor, most favoured, most favored, minimum purchase, first refusal]
    position: We are bound by no exclusivity, non-compete, best-price promise or minimum purchase.
    fallbacks:
      - A restriction that is limited to named products and places, and ends with the contract.
    walk-away: A restriction that covers our whole business, binds our affiliates or outlasts the contract.
    may-be-absent: yes

  - title: Penalties and exit fees
    topic: penalty
    position: We owe no fixed sum for breach, delay or termination.
    fallbacks:
      - A capped sum that reasonably estimates the loss, and is the only remedy for it.
    walk-away: A sum that is uncapped, is out of proportion to the loss or comes on top of full damages.
    may-be-absent: yes

  - title: Their notice to terminate
    measure: termination-notice
    of: them
    position: The other side gives at least 60 days' notice to terminate without cause.
    fallbacks:
      - At least 30 days.
    walk-away: Too little time to make other arrangements.
    may-be-absent: yes

  - title: Length of each renewal
    measure: renewal-term
    position: Each automatic renewal is for no more than 12 months.
    fallbacks:
      - No more than 24 months.
    walk-away: Being locked in again for several years.
    may-be-absent: yes

  - title: Notice to stop a renewal
    measure: renewal-notice
    of: us
    position: We can stop a renewal on no more than 60 days' notice.
    fallbacks:
      - No more than 90 days.
    walk-away: A window so early that we are likely to miss it.
    may-be-absent: yes

  - title: Our time to pay
    measure: payment-period
    of: us
    position: Where we pay, we have at least 30 days to do so.
    fallbacks:
      - At least 14 days.
    walk-away: Too little time to check an invoice.
    may-be-absent: yes

  - title: Their time to pay
    measure: payment-period
    of: them
    position: Where the other side pays, it does so within 30 days.
    fallbacks:
      - Within 45 days.
      - Within 60 days.
    walk-away: More than 60 days.
    may-be-absent: yes

  - title: Force majeure
    topic: force-majeure
    measure: presence
    position: The contract excuses delay that is beyond a party's control.
    heading: Force majeure
    wording: Neither party is liable for a delay or failure caused by events beyond its reasonable control, provided that it tells the other party promptly and takes reasonable steps to resume performance.

  - title: Governing law
    topic: governing-law
    measure: presence
    position: The contract names the law that governs it.
