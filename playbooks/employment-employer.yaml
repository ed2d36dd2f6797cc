version: 1
name: Employment, for the employer
about: A model-written starting point, not legal advice. Employment law differs widely and often overrides the contract, above all on notice, leave and non-competes. Adapt it to your client and your law.
language: en
for: [employer, company]
contracts: [employment, employee, executive, offer, appointment]
rules:
  - title: Ownership of work
    topic: intellectual-property
    position: We own all that the employee creates in the course of the employment. The employee assigns it now, and will sign what is needed to perfect our title.
    fallbacks:
      - We own it, but there is no present assignment or no duty to sign further documents.
    walk-away: The employee keeps rights in work done for us, or we receive only a licence.
    heading: Ownership of work
    wording: To the extent that the law allows, <them> hereby assigns to <us> all present and future intellectual property rights in work and inventions made in the course of the employment, and shall promptly disclose them and, at <us>'s cost, sign any document needed to perfect <us>'s title.

  - title: Confidentiality
    topic: confidentiality
    position: The employee keeps our confidential information secret during and after the employment, with no time limit, except for disclosures that the law protects.
    fallbacks:
      - The duty ends a stated time after the employment, except for trade secrets.
    walk-away: The duty ends with the employment, or purports to forbid lawful reports to the authorities.
    heading: Confidentiality
    wording: During and after the employment, <them> shall not use or disclose <us>'s confidential information except in the proper performance of the employment. Nothing in this Agreement prevents a report to a regulator or law-enforcement body, or any other disclosure that the law requires or protects.

  - title: Dismissal for cause
    topic: termination
    find: [gross misconduct, for cause, summarily, without notice]
    position: We may dismiss without notice or severance for gross misconduct, dishonesty or serious breach.
    fallbacks:
      - The employee first has up to 30 days to remedy a breach that can be remedied.
    walk-away: Cause is limited to a criminal conviction, or severance is due even on dismissal for cause.
    heading: Dismissal for cause
    wording: Subject to any procedure that the law requires, <us> may end the employment without notice or pay in place of notice if <them> commits gross misconduct, an act of dishonesty or a serious breach of this Agreement.

  - title: Severance and change of control
    topic: change-of-control
    find: [severance, good reason, termination payment, accelerate, release]
    position: Nothing is due on termination beyond notice, accrued pay and what the law requires.
    fallbacks:
      - Up to 6 months' base salary on dismissal without cause, in return for a release of claims.
    walk-away: Larger severance, severance with no release, or a payment triggered by a change of control alone.
    may-be-absent: yes

  - title: Customers and staff after leaving
    topic: non-solicit
    position: For 12 months or more after leaving, the employee may not solicit the customers or colleagues with whom they dealt.
    fallbacks:
      - The restriction covers both customers and colleagues, for a shorter time.
      - The restriction covers only customers, or only colleagues.
    walk-away: The employee is expressly free to solicit both on leaving.
    heading: Non-solicitation
    wording: To the extent that the law allows, for twelve (12) months after the employment ends <them> shall not solicit for a competing business any customer of <us>, or entice away any employee of <us>, with whom <them> dealt materially in the last year of the employment.

  - title: Length of the non-compete
    measure: non-compete-period
    position: Where a non-compete is lawful, it lasts for at least 6 months after the employment.
    fallbacks:
      - At least 3 months.
    walk-away: Too little time for a successor to secure our customers.
    may-be-absent: yes

  - title: Employee's notice
    measure: termination-notice
    of: them
    position: The employee gives at least 60 days' notice to resign.
    fallbacks:
      - At least 30 days.
    walk-away: Too little time to hand over the work.
    heading: Notice of resignation
    wording: <them> may terminate the employment by giving <us> at least sixty (60) days' written notice.

  - title: Our notice
    measure: termination-notice
    of: us
    position: We need give no more than 60 days' notice, unless the law requires more.
    fallbacks:
      - No more than 90 days.
      - No more than 180 days.
    walk-away: Notice so long that it amounts to a large severance payment.
    may-be-absent: yes

  - title: Probation
    measure: probation-period
    position: Probation lasts for at least 3 months, where the law allows.
    fallbacks:
      - At least 2 months.
    walk-away: Too little time to judge the employee's work.
    heading: Probation
    wording: The employment begins with a probationary period of three (3) months.

  - title: Bonus
    find: [bonus, commission, incentive, discretion]
    position: Any bonus is at our discretion, and is paid only if the employee is still employed on the payment date.
    fallbacks:
      - The bonus follows stated targets, and is paid pro rata on dismissal without cause.
    walk-away: A recurring bonus that is guaranteed whatever the performance or the reason for leaving.
    may-be-absent: yes

  - title: Garden leave and pay in place of notice
    find: [garden leave, in lieu of notice, in place of notice, notice period]
    position: We may keep the employee away from work during notice, or end the employment at once by paying base salary for the notice period.
    fallbacks:
      - We have only one of these rights, or the payment also covers benefits.
    walk-away: The employee has a right to keep working, with access to customers and systems, throughout notice.
    heading: Garden leave and pay in place of notice
    wording: Once either party has given notice, <us> may require <them> to stay away from work on full pay for all or part of the notice period, or, where the law allows, end the employment at once by paying base salary for the rest of that period.

  - title: Outside work
    find:
      [
        full time,
        whole time,
        other employment,
        other business,
        outside activities,
        conflict of interest,
      ]
    position: The employee needs our written consent for other work or business.
    fallbacks:
      - Other work is allowed if it neither competes with us nor interferes with the job.
    walk-away: The employee may work for a competitor while employed by us.
    heading: Outside work
    wording: During the employment, and to the extent that the law allows, <them> shall not take up any other work or business without <us>'s prior written consent, which shall not be unreasonably withheld.

  - title: Annual leave
    measure: annual-leave
    position: Paid leave is at most 25 days a year, unless the law requires more.
    fallbacks:
      - At most 30 days.
    walk-away: Far more leave than comparable staff receive.
    may-be-absent: yes

  - title: Governing law
    topic: governing-law
    measure: presence
    position: The contract names the law that governs it.
