version: 1
name: Confidentiality agreement, for the recipient
about: A model-written starting point, not legal advice. Adapt it to your client and your law.
language: en
for: [recipient, receiving party, receiver]
contracts: [nda, confidentiality, non-disclosure, nondisclosure, secrecy]
rules:
  - title: Restrictions on our business
    topic: non-compete
    find: [exclusivity, circumvent, standstill, similar products]
    position: Nothing stops us from competing, dealing with others or developing similar products, so long as we do not use the discloser's information.
    fallbacks:
      - For a limited time, we will not bypass the discloser to do this same deal with named contacts that it introduced.
    walk-away: A non-compete, an exclusivity or a general ban on dealing with the discloser's customers or suppliers.
    may-be-absent: yes

  - title: Exceptions
    topic: confidentiality
    find: [public domain, publicly available, independently developed, already known, third party]
    position: Information is not protected if it is public, was already known to us, is lawfully received from another or is independently developed.
    fallbacks:
      - The same exceptions, if we can prove them from our records.
    walk-away: Any of these exceptions is missing.
    heading: Exceptions
    wording: <us>'s obligations do not apply to information that is or becomes public other than by its breach, that it already knew, that it lawfully receives from a third party, or that it develops without using <them>'s confidential information.

  - title: How long secrecy lasts
    measure: confidentiality-period
    position: Our duty of confidence lasts for no more than 2 years.
    fallbacks:
      - No more than 3 years.
      - No more than 5 years.
    walk-away: A longer or endless duty for information that is not a trade secret.
    heading: Duration
    wording: <us>'s duties of confidentiality under this Agreement expire two (2) years after the date of this Agreement.

  - title: Indemnities and penalties
    topic: indemnity
    find: [liquidated damages, penalty, legal fees, attorneys' fees]
    position: We give no indemnity and pay no fixed sum for a breach. The discloser must prove its loss.
    fallbacks:
      - The losing party pays the winner's reasonable legal costs.
      - We make good direct loss that a court finds was caused by our breach.
    walk-away: A fixed sum for each breach, or an indemnity for indirect loss or alleged breaches.
    may-be-absent: yes

  - title: Our intellectual property
    topic: intellectual-property
    find: [improvements, derivative, feedback, hereby assigns]
    position: Each party keeps what it owns. We neither assign nor license anything.
    fallbacks:
      - The discloser may use, non-exclusively, feedback that we choose to give on its products.
    walk-away: Our inventions, improvements or analyses become the discloser's.
    may-be-absent: yes

  - title: Disclosure required by law
    find: [required by law, court order, subpoena, compelled, regulator]
    position: We may disclose what the law, a court or a regulator requires, giving notice only where that is lawful and practicable.
    fallbacks:
      - We must also help the discloser to resist disclosure, at its cost.
    walk-away: We need the discloser's consent, or must contest the order at our own cost.
    heading: Disclosure required by law
    wording: <us> may disclose information to the extent required by law, a court or a regulator, and shall give <them> prior notice where that is lawful and reasonably practicable.

  - title: What is protected
    topic: confidentiality
    find: [means, includes, marked, designated, oral]
    position: Only information that is disclosed for the stated purpose, and is marked or identified as confidential, is protected.
    fallbacks:
      - Unmarked information is also protected if a reasonable person would understand it to be confidential.
    walk-away: Everything about the discloser is protected, whatever its nature and however we learn it.

  - title: Who may see it
    topic: confidentiality
    find: [representatives, employees, advisers, advisors, affiliates, need to know]
    position: We may share it, without asking, with affiliates, staff, contractors, advisers and lenders who need to know it.
    fallbacks:
      - We may share it freely with staff and advisers, and with others only by consent.
    walk-away: Our own staff or advisers need the discloser's consent, or must each sign an agreement with it.
    heading: Permitted recipients
    wording: <us> may disclose confidential information to its affiliates, and to its and their officers, employees, contractors, professional advisers and lenders, who need to know it and are bound by duties of confidence.

  - title: Standard of care
    topic: confidentiality
    find: [degree of care, reasonable care, best efforts, best endeavours, safeguard, audit]
    position: We need use only reasonable care, or the care that we use for our own information.
    fallbacks:
      - We must also follow specific, ordinary security measures and report leaks that we discover.
    walk-away: We guarantee against every leak whatever its cause, or must open our systems to inspection.
    may-be-absent: yes

  - title: Return or destruction
    find: [return, destroy, delete, erase, certify]
    position: We may choose to destroy rather than return, and may keep routine backups and copies needed for law or compliance.
    fallbacks:
      - The discloser chooses between return and destruction, but we may still keep backups and copies required by law.
    walk-away: We must purge every copy, with no exception for backups or legal duties.
    may-be-absent: yes

  - title: Hiring their staff
    topic: non-solicit
    position: We are free to recruit anyone.
    fallbacks:
      - For up to 12 months, we will not solicit staff whom we met through the discussions. General advertisements are allowed.
    walk-away: A ban on hiring, or a restriction that covers all staff or lasts longer than 12 months.
    may-be-absent: yes

  - title: Length of the agreement
    measure: term
    position: The agreement covers disclosures for no more than 2 years.
    fallbacks:
      - No more than 3 years.
    walk-away: New duties can arise long after the discussions have ended.
    may-be-absent: yes

  - title: Our notice to terminate
    measure: termination-notice
    of: us
    position: We can end the agreement on no more than 30 days' notice.
    fallbacks:
      - No more than 60 days.
    walk-away: We stay bound to receive information that we no longer want.
    heading: Termination
    wording: <us> may terminate this Agreement on thirty (30) days' written notice. Termination does not affect its obligations in respect of information already disclosed.

  - title: Governing law
    topic: governing-law
    measure: presence
    position: The agreement names the law that governs it.
