version: 1
name: Services and SaaS, for the customer
about: A model-written starting point, not legal advice. Adapt it to your client and your law.
language: en
for: [customer, client, buyer, purchaser, subscriber, licensee]
contracts: [services, service, saas, cloud, subscription, software, consulting, consultancy, supply]
rules:
  - title: Time to pay
    measure: payment-period
    of: us
    position: We have at least 45 days to pay each invoice.
    fallbacks:
      - At least 30 days.
    walk-away: Fewer than 30 days.
    may-be-absent: yes

  - title: Interest on late payment
    measure: late-interest
    position: Interest is at most 6% a year.
    fallbacks:
      - At most 12% a year.
    walk-away: More than 12% a year.
    may-be-absent: yes

  - title: Our liability
    measure: liability-cap
    of: us
    position: Our liability is capped at no more than 12 months' fees.
    fallbacks:
      - No more than 24 months' fees.
    walk-away: Unlimited liability, other than for what the law does not let us limit.
    heading: Limitation of liability
    wording: <us>'s total liability under this Agreement is limited to the fees payable in the twelve (12) months before the claim arose.

  - title: Supplier's notice to terminate
    measure: termination-notice
    of: them
    position: The supplier gives at least 180 days' notice to terminate without cause.
    fallbacks:
      - At least 90 days.
    walk-away: Too little time to move to another supplier.
    may-be-absent: yes

  - title: Notice to stop a renewal
    measure: renewal-notice
    of: us
    position: We can stop a renewal on no more than 30 days' notice.
    fallbacks:
      - No more than 60 days.
    walk-away: A window so early that we are likely to miss it.
    may-be-absent: yes

  - title: Length of each renewal
    measure: renewal-term
    position: Each automatic renewal is for no more than 12 months.
    walk-away: Being locked in again for several years.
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

  - title: Changes to the services
    topic: variation
    position: The supplier cannot change the services, fees or terms without our written agreement.
    fallbacks:
      - The supplier may make changes that do not materially reduce the services.
      - The supplier may make changes on notice, and we may then terminate with a refund of prepaid fees.
    walk-away: A right to change the services or terms at will, with no way out for us.
    may-be-absent: yes

  - title: Supplier's liability
    topic: liability
    position: Any cap on the supplier's liability is at least twice the annual fees, and does not apply to its indemnities or to breaches of confidentiality or data protection.
    fallbacks:
      - A cap of the annual fees, with a higher cap for confidentiality and data protection.
    walk-away: The supplier excludes all liability, or caps it below the annual fees.
    may-be-absent: yes

  - title: Indemnities
    topic: indemnity
    position: The supplier defends and indemnifies us against claims that the services infringe others' rights. Any indemnity from us covers only third-party claims caused by our breach.
    fallbacks:
      - The supplier's indemnity excludes claims caused by our modifications or combinations.
    walk-away: An indemnity from us alone, or one that covers claims that we did not cause.
    heading: Indemnity
    wording: <them> shall defend and indemnify <us> against any third-party claim that the services infringe intellectual property rights.

  - title: Confidentiality
    topic: confidentiality
    position: The supplier keeps our confidential information secret, and uses it only to provide the services.
    walk-away: Only we are bound.

  - title: Our data
    topic: data-protection
    position: We own our data. The supplier uses it only to serve us, keeps it secure, reports breaches promptly and returns it at the end.
    fallbacks:
      - The supplier may also use aggregated data that identifies neither us nor any person.
    walk-away: The supplier may sell our data or train models on it without consent.
    heading: Data
    wording: <us> owns all data that it supplies. <them> shall use that data only to provide the services, keep it secure, report any breach without undue delay, and return it when this Agreement ends.

  - title: Our right to leave
    topic: termination
    position: We may terminate for the supplier's uncured material breach or insolvency, with a refund of prepaid fees.
    fallbacks:
      - The same right, with no refund for the month in progress.
    walk-away: No right for us to terminate for breach.
    heading: Termination for cause
    wording: <us> may terminate this Agreement by written notice if <them> becomes insolvent, or commits a material breach and does not remedy it within thirty (30) days of notice. <them> shall then refund any fees paid for services not yet provided.
