version: 1
name: Employment, for the employee
about: A model-written starting point, not legal advice. Employment law differs widely and may give the employee more than the contract does. Adapt it to your client and your law.
language: en
for: [employee, executive, worker]
contracts: [employment, employee, executive, offer, appointment]
rules:
  - title: Length of the non-compete
    measure: non-compete-period
    position: Any non-compete lasts for no more than 3 months after the employment.
    fallbacks:
      - No more than 6 months.
      - No more than 12 months.
    walk-away: More than a year out of our field.
    may-be-absent: yes

  - title: Reach of the restrictions
    topic: non-compete
    find: [solicit, restricted, territory]
    position: Restrictions after leaving cover only direct competitors and the customers with whom we dealt. We are paid during a non-compete, and it falls away on dismissal without cause.
    fallbacks:
      - The restrictions are as narrow, but are unpaid or apply however the employment ends.
    walk-away: A ban on any role in the industry, or one with no limit of place or time.
    may-be-absent: yes

  - title: Changes to pay, role and place of work
    topic: variation
    find: [relocate, place of work, other duties, reduce, from time to time]
    position: Our pay, role, hours and place of work change only with our written agreement.
    fallbacks:
      - The employer may make reasonable changes to duties, or move us within commuting distance, without reducing pay or status.
    walk-away: The employer may cut our pay, demote us or relocate us at will.
    may-be-absent: yes

  - title: Employer's notice
    measure: termination-notice
    of: them
    position: The employer gives at least 90 days' notice to dismiss without cause.
    fallbacks:
      - At least 60 days.
      - At least 30 days.
    walk-away: Too little time to find other work.
    heading: Notice of termination
    wording: Except in a case of gross misconduct, <them> may terminate the employment only by giving <us> at least ninety (90) days' written notice, or any longer notice that the law requires.

  - title: Dismissal for cause
    topic: termination
    find: [gross misconduct, for cause, summarily, without notice]
    position: Dismissal without notice is limited to defined, serious misconduct, after written reasons and a chance to answer or remedy it.
    fallbacks:
      - It is limited to defined, serious misconduct, with no stated procedure.
    walk-away: Cause includes minor breaches, poor results or whatever the employer decides.
    may-be-absent: yes

  - title: Pay on leaving
    topic: termination
    find: [severance, accrued, bonus, commission, forfeit, vest]
    position: However the employment ends, we keep earned salary, commission, bonus and vested equity, and are paid for untaken leave.
    fallbacks:
      - An unpaid bonus is lost only if we resign or are dismissed for serious misconduct.
    walk-away: Earned pay or vested equity is forfeited on dismissal without cause.
    heading: Payments on termination
    wording: When the employment ends for any reason, <them> shall promptly pay <us> all salary, commission and bonus earned up to that date, all unreimbursed expenses and pay for accrued but untaken leave, and <us> shall keep any vested equity.

  - title: Deductions, repayments and penalties
    topic: penalty
    find: [deduct, repay, clawback, training costs, indemnify, promissory note]
    position: The employer deducts only what the law requires and genuine overpayments. We owe nothing for leaving.
    fallbacks:
      - A stated signing bonus or training cost is repayable, on a reducing scale, if we resign within a year.
    walk-away: A penalty for resigning, open-ended deductions, or personal liability for ordinary mistakes.
    may-be-absent: yes

  - title: Our own work and inventions
    topic: intellectual-property
    position: The employer owns only what we create in the course of our duties. Earlier work and personal projects remain ours.
    fallbacks:
      - It also owns what we create during the employment with its resources, or in direct relation to its business.
    walk-away: It owns unrelated work done in our own time, or work done before or after the employment.
    may-be-absent: yes

  - title: Hours and overtime
    find: [hours of work, working hours, overtime, additional hours, on call]
    position: Normal hours are stated, and extra hours earn pay or time off.
    fallbacks:
      - Normal hours are stated, and the salary covers reasonable, occasional extra hours.
    walk-away: Unlimited unpaid hours, or no guaranteed hours or pay.

  - title: Annual leave
    measure: annual-leave
    position: We have at least 25 days of paid leave a year.
    fallbacks:
      - At least 20 days.
    walk-away: Fewer than 20 days, or less than the law requires.
    heading: Annual leave
    wording: <us> is entitled to twenty-five (25) days of paid annual leave in each year, or more if the law requires, in addition to public holidays.

  - title: Our notice
    measure: termination-notice
    of: us
    position: We can resign on no more than 30 days' notice.
    fallbacks:
      - No more than 60 days.
      - No more than 90 days.
    walk-away: Notice so long that a new employer would not wait.
    may-be-absent: yes

  - title: Probation
    measure: probation-period
    position: Probation lasts for no more than 3 months.
    fallbacks:
      - No more than 6 months.
    walk-away: More than 6 months.
    may-be-absent: yes

  - title: Limits of confidentiality
    topic: confidentiality
    position: The duty covers only truly confidential information, and expressly leaves us free to use our general skills and to report wrongdoing.
    fallbacks:
      - It covers only confidential information, and is silent on general skills or lawful reports.
    walk-away: It covers all that we learn, or forbids speaking to a regulator or a lawyer.
    may-be-absent: yes

  - title: Keeping our legal rights
    topic: waiver-of-rights
    find: [arbitration, waive, class action, tribunal]
    position: We waive no employment rights, and may bring claims before the local court or tribunal.
    fallbacks:
      - Both sides must arbitrate near our place of work, at the employer's cost and with all legal remedies available.
    walk-away: A release of future claims, a shortened time to sue, or arbitration that is distant or at our cost.
    may-be-absent: yes
