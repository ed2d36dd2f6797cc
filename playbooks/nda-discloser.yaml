version: 1
name: Confidentiality agreement, for the discloser
about: A model-written starting point, not legal advice. Adapt it to your client and your law.
language: en
for: [discloser, disclosing party, disclosor, owner, provider]
contracts: [nda, confidentiality, non-disclosure, nondisclosure, secrecy]
rules:
  - title: What is protected
    topic: confidentiality
    find: [means, includes, marked, designated, oral]
    position: All non-public information that we disclose is protected, in any form and whether or not it is marked, together with notes derived from it.
    fallbacks:
      - Information is protected if it is marked, or if a reasonable person would understand it to be confidential.
    walk-away: Only information that is marked, or confirmed in writing, is protected.
    heading: Confidential information
    wording: This Agreement protects all non-public information disclosed by or for <us>, in any form and whether or not marked as confidential, including all notes and analyses derived from it and the existence and content of the parties' discussions.

  - title: Use only for the purpose
    topic: confidentiality
    find: [purpose, solely, reverse engineer, train]
    position: The recipient uses our information only for a stated purpose, and may not reverse engineer it or train models on it.
    fallbacks:
      - Use is limited to a stated purpose, with no express word on reverse engineering or training.
    walk-away: Disclosure is restricted but use is not, or the purpose covers the recipient's business generally.
    heading: Permitted use
    wording: <them> shall use <us>'s confidential information only for the purpose for which it was disclosed, and shall not reverse engineer it or use it to train any machine-learning model.

  - title: How long secrecy lasts
    measure: confidentiality-period
    position: The duty of confidence lasts for at least 5 years.
    fallbacks:
      - At least 3 years.
      - At least 2 years.
    walk-away: Protection ends while the information still has value.
    may-be-absent: yes

  - title: Trade secrets
    find: [trade secret, survive, expire]
    position: Trade secrets stay protected for as long as they remain secret, whenever the agreement ends.
    fallbacks:
      - Only the trade secrets that we identify in writing stay protected without a time limit.
    walk-away: Protection of trade secrets ends on a fixed date, or with the agreement.
    heading: Trade secrets
    wording: <them>'s obligations in respect of any trade secret continue for as long as it remains a trade secret, despite the expiry or termination of this Agreement.

  - title: No right to use what is remembered
    find: [residual, unaided memory, retained in, general knowledge]
    position: The recipient has no right to use our information merely because its people remember it.
    fallbacks:
      - Its people may use their general skills and experience, but none of our confidential information.
    walk-away: A residuals clause that frees whatever is kept in unaided memory.
    may-be-absent: yes

  - title: Who may see it
    topic: confidentiality
    find: [representatives, employees, advisers, advisors, affiliates, need to know]
    position: Only staff and professional advisers who need to know, and are bound to secrecy, may see it. The recipient answers for their breaches.
    fallbacks:
      - Affiliates, contractors and lenders may also see it, on the same conditions.
    walk-away: It may go to people who are not bound, or for whom the recipient does not answer.
    heading: Permitted recipients
    wording: <them> may disclose <us>'s confidential information only to employees and professional advisers who need to know it and are bound by equivalent duties of confidence, and is liable for their acts and omissions as if they were its own.

  - title: Exceptions
    topic: confidentiality
    find: [public domain, publicly available, independently developed, already known, third party]
    position: The only exceptions are for information that the recipient can prove is public through no fault of its own, was already known to it, was lawfully received from another or was independently developed.
    fallbacks:
      - The same exceptions, without putting the burden of proof on the recipient.
    walk-away: Wider exceptions, such as for information made public by the recipient's own breach.
    may-be-absent: yes

  - title: Disclosure required by law
    find: [required by law, court order, subpoena, compelled, regulator]
    position: Where it lawfully can, the recipient warns us before a compelled disclosure, helps us to resist it and discloses only what it must.
    fallbacks:
      - No warning is needed for a routine regulatory inspection that is not aimed at us.
    walk-away: The recipient may disclose on any official request without telling us.
    may-be-absent: yes

  - title: Safeguards and reporting leaks
    topic: confidentiality
    find: [degree of care, safeguard, unauthorised, unauthorized, notify]
    position: The recipient uses at least reasonable care, and tells us promptly of any loss or misuse.
    fallbacks:
      - It uses at least reasonable care, with no express duty to report.
    walk-away: It need only treat our information as it treats its own, however poorly.
    heading: Safeguards
    wording: <them> shall protect <us>'s confidential information with the care that it uses for its own, and no less than reasonable care, and shall promptly tell <us> in writing of any loss or unauthorised use or disclosure.

  - title: Return or destruction
    find: [return, destroy, delete, erase, certify]
    position: On request, the recipient promptly returns or destroys our information and confirms this in writing.
    fallbacks:
      - It may keep routine backups and copies required by law, which stay confidential for as long as they are kept.
    walk-away: It may keep copies at will, or free of the duty of confidence.
    heading: Return or destruction
    wording: Within ten (10) days of <us>'s written request, <them> shall return or destroy all of <us>'s confidential information, including copies and materials derived from it, and confirm in writing that it has done so.

  - title: Remedies
    find: [injunction, injunctive, equitable relief, irreparable, liability]
    position: We may seek an injunction as well as damages, and the recipient's liability is not limited.
    fallbacks:
      - We may seek an injunction and uncapped damages, but punitive damages or remote losses are excluded.
    walk-away: A cap on liability for misuse, or a bar on urgent relief from a court.
    heading: Remedies
    wording: <them> acknowledges that damages may not be an adequate remedy for a breach of this Agreement, and that <us> may seek an injunction or specific performance in addition to any other remedy.

  - title: No licence and no warranty
    topic: intellectual-property
    find: [no licence, no license, property of, accuracy, completeness]
    position: The information remains ours. We grant no licence, and do not warrant that it is accurate or complete.
    fallbacks:
      - We warrant only that we are entitled to disclose it.
    walk-away: The recipient gains rights in the information or in what is derived from it, or we warrant its accuracy.
    heading: No licence and no warranty
    wording: All information disclosed by <us> remains its property. <us> grants no licence beyond the use that this Agreement permits, and gives no warranty that the information is accurate or complete.

  - title: Recipient's notice to terminate
    measure: termination-notice
    of: them
    position: The recipient gives at least 30 days' notice to end the agreement.
    fallbacks:
      - At least 14 days.
    walk-away: Too little time to stop disclosures that are under way.
    may-be-absent: yes

  - title: Governing law
    topic: governing-law
    measure: presence
    position: The agreement names the law that governs it.
