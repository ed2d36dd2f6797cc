# Written by a model. No lawyer has reviewed it.
title: Employment Agreement
roles: [Employer, Employee]
outline:
  [
    position,
    term,
    hours,
    pay,
    leave,
    conduct,
    secrecy,
    ownership,
    ending,
    statutory,
    notices,
    general,
    law,
  ]
clauses:
  position:
    heading: Position and place of work
    text:
      - The Employer employs the Employee as {job-title}. The place of work is {workplace}.
      - employer: The Employer may assign other duties, or another place of work, that reasonably suit the position and do not reduce pay.
        employee: A material change to the duties or the place of work needs the written consent of the Employee.
  term:
    heading: Term and probation
    text:
      - The employment starts on {start-date} and continues for {duration}. The parties may renew it in writing.
      - The Employee is on probation for {probation} from the start. During probation either party may end the employment on the shortest notice that the law allows.
  hours:
    heading: Working hours
    text:
      - Normal working time is {weekly-hours} a week, with the breaks and weekly rest that the law requires.
      - Overtime must be agreed in advance, and is paid at no less than the rate that the law requires.
  pay:
    heading: Salary and expenses
    text:
      - The Employer shall pay a gross salary of {salary} a month, by bank transfer no later than the last working day of the month.
      - The Employer shall make only lawful deductions, pay the social insurance contributions due from it and reimburse approved business expenses.
      - employer: Any bonus is at the discretion of the Employer.
        employee: The Employer shall review the salary every year, and shall not reduce it.
  leave:
    heading: Leave
    text:
      - The Employee is entitled to paid leave of {annual-leave} a year, in addition to public holidays, at times agreed with the Employer.
      - Sick leave and family leave are as the law provides. The Employee shall report any absence promptly.
  conduct:
    heading: Duties of the parties
    text:
      - The Employee shall work diligently, follow lawful instructions and safety rules, and disclose any conflict of interest.
      - The Employer shall provide a safe workplace, free from discrimination and harassment, and the equipment that the work needs.
  secrecy:
    heading: Confidentiality
    text:
      - During and after the employment, the Employee shall not use or disclose non-public information of the Employer or its clients except as the work requires.
      - This does not prevent a disclosure that the law requires or protects.
  ownership:
    heading: Work product
    text:
      - Intellectual property that the Employee creates in the course of the employment belongs to the Employer, so far as the law allows.
      - employer: The Employee shall sign any document reasonably needed to record that ownership.
        employee: The Employee keeps whatever the Employee creates outside working hours without the resources or information of the Employer.
  ending:
    heading: Termination
    text:
      - After probation, either party may end the employment, on a ground that the law allows, by written notice of {notice-period}. Either may end it without notice only where the law permits.
      - When the employment ends, the Employee shall return the property of the Employer, and the Employer shall pay accrued salary, untaken leave and any end-of-service entitlement and issue a certificate of service.
      - The duties in clause {clause:secrecy} continue after the employment ends.
  statutory:
    heading: Statutory rights
    text:
      - Nothing in this Agreement reduces a right that mandatory employment law gives the Employee.
      - That law applies to any matter that this Agreement does not cover.
