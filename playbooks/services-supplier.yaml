version: 1
name: Services and SaaS, for the supplier
about: A model-written starting point, not legal advice. Adapt it to your client and your law.
language: en
for: [supplier, provider, service provider, vendor, contractor, consultant, licensor, seller]
contracts: [services, service, saas, cloud, subscription, software, consulting, consultancy, supply]
rules:
  - title: Our liability
    measure: liability-cap
    of: us
    position: Our liability is capped at no more than 12 months' fees.
    fallbacks:
      - No more than 18 months' fees.
      - No more than 24 months' fees.
    walk-away: A higher cap, or no cap at all.
    heading: Limitation of liability
    wording: Except for liability that cannot be limited by law, <us>'s total liability under or in connection with this Agreement is limited to the fees paid or payable in the twelve (12) months before the claim arose.

  - title: Indirect loss and exceptions to the cap
    topic: liability
    find: [consequential, indirect, loss of profit, lost profits, unlimited]
    position: We are not liable for indirect loss or lost profits. Only fraud, wilful misconduct and what the law does not let us limit fall outside the cap.
    fallbacks:
      - Our indemnity for infringement also falls outside the cap.
      - Breaches of confidentiality or data protection also have a separate, higher cap.
    walk-away: Liability for indirect loss, or uncapped liability for data breaches, ordinary negligence or breach of contract.
    heading: Indirect loss
    wording: Except for liability that cannot be excluded by law, neither party is liable for any indirect or consequential loss, or for any loss of profit, revenue or goodwill. This does not limit <them>'s obligation to pay the fees.

  - title: Our intellectual property
    topic: intellectual-property
    position: We keep our software, tools and know-how, and all that we develop. The customer receives a non-exclusive licence for its own business.
    fallbacks:
      - The customer owns deliverables made specially for it once it has paid for them, and we keep our existing materials and general improvements.
    walk-away: Our existing materials pass to the customer, or are licensed to it exclusively.
    heading: Intellectual property
    wording: <us> retains all intellectual property rights in the services, in the software, tools and know-how used to provide them, and in any improvements to them. Subject to payment of the fees, <them> has a non-exclusive, non-transferable licence to use the services during this Agreement, and any deliverables during and after it, for its own business.

  - title: Indemnities
    topic: indemnity
    position: We indemnify only against third-party claims that the services infringe intellectual property rights. We control the defence, and do not answer for the customer's materials, modifications or combinations.
    fallbacks:
      - We also indemnify against third-party claims for injury or damage to property caused by our negligence.
      - We also indemnify, up to a cap, against third-party claims caused by our breach of confidentiality or data protection.
    walk-away: An indemnity for any breach of the contract, or for loss that we did not cause.
    may-be-absent: yes

  - title: Time to pay
    measure: payment-period
    of: them
    position: The customer pays each invoice within 30 days.
    fallbacks:
      - Within 45 days.
      - Within 60 days.
    walk-away: More than 60 days.
    heading: Payment
    wording: <them> shall pay each invoice within thirty (30) days of its date, without set-off or deduction except as required by law.

  - title: Warranties
    topic: warranty
    position: We warrant only reasonable skill and care and material conformity with the specification. The remedy is to perform again, and implied warranties are excluded.
    fallbacks:
      - The same warranties, with a refund for the affected services if we cannot correct them.
    walk-away: A warranty that the services are error-free, are fit for the customer's purposes or will achieve a business result.
    heading: Warranties
    wording: <us> shall provide the services with reasonable skill and care, and shall, as the sole remedy for a failure to do so, perform the affected services again. To the extent that the law allows, all warranties and conditions not stated in this Agreement, including those of merchantability and fitness for a particular purpose, are excluded.

  - title: Service credits and delay damages
    topic: service-levels
    find: [service credit, liquidated damages, penalty, time is of the essence]
    position: Credits or agreed damages are the only remedy for a missed service level or date, are capped at 10% of the month's fees or less, and do not run for failures that we did not cause.
    fallbacks:
      - A higher cap, up to 20% of the month's fees, or a right to terminate for repeated failures.
    walk-away: Credits with no cap or a cap above 20%, or full damages on top of them.
    may-be-absent: yes

  - title: Suspension and termination for non-payment
    topic: termination
    find: [suspend, non-payment, overdue, material breach]
    position: We may suspend the services for non-payment, and terminate for the customer's uncured material breach. Fees already earned remain payable.
    fallbacks:
      - We may terminate for non-payment or uncured material breach, but may not suspend first.
    walk-away: We must go on performing while undisputed invoices are unpaid.
    heading: Suspension and termination for non-payment
    wording: <us> may suspend the services if an undisputed invoice remains unpaid ten (10) days after written notice that it is overdue, and may terminate this Agreement by written notice if <them> commits a material breach and does not remedy it within thirty (30) days of notice. Fees earned before termination remain payable.

  - title: Customer's notice to terminate
    measure: termination-notice
    of: them
    position: The customer gives at least 90 days' notice to terminate without cause.
    fallbacks:
      - At least 60 days.
      - At least 30 days.
    walk-away: Too little time to redeploy our people and end our own commitments.
    may-be-absent: yes

  - title: Restrictions on our business
    topic: exclusivity
    find: [competitor, compete, most favoured, most favored, other customers]
    position: We are free to serve anyone, at any price.
    fallbacks:
      - Named staff do not work for named competitors of the customer while they are on its project.
    walk-away: A ban on our serving a sector or the customer's competitors, or a promise to match our best price to others.
    may-be-absent: yes

  - title: Price increases
    topic: price-change
    position: We may raise the fees once a year on notice.
    fallbacks:
      - Yearly increases are limited to an inflation index or a stated percentage.
      - Fees are fixed for the initial term, and may rise on renewal.
    walk-away: Fees are frozen through every renewal, or the customer may reduce them alone.
    heading: Price increases
    wording: <us> may increase the fees once in each year, with effect from an anniversary of this Agreement, by giving <them> at least sixty (60) days' written notice.

  - title: Interest on late payment
    measure: late-interest
    position: Overdue sums bear interest of at least 12% a year.
    fallbacks:
      - At least 8% a year.
      - At least 6% a year.
    walk-away: A rate so low that paying us late is cheaper than borrowing.
    heading: Interest on late payment
    wording: <them> shall pay interest on any overdue sum at 12% a year, or the highest lawful rate if that is lower, from the due date until payment.

  - title: Force majeure
    topic: force-majeure
    measure: presence
    position: The contract excuses delay that is beyond a party's control.
    heading: Force majeure
    wording: Neither party is liable for a delay or failure, other than in paying money, caused by events beyond its reasonable control, provided that it tells the other party promptly and takes reasonable steps to resume performance.

  - title: Governing law
    topic: governing-law
    measure: presence
    position: The contract names the law that governs it.
