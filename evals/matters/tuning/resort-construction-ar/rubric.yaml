issues:
  - id: no-remedy-for-non-payment
    weight: 3
    where: >-
      ثامناً, late payment and extra time, with تاسعاً, stoppage for 15 days
    issue: >-
      Late payment earns only time and an obscure reference to bank interest. The contractor has no express right to suspend or terminate, and stopping for 15 days without permission is itself a ground for taking the works away. The owner depends on buyer deposits and may also ask to reschedule to suit its funding, with time but no money for the contractor.
    fix: >-
      Give a right to suspend after notice and to terminate for prolonged non-payment, with time, costs and payment for work done, and except such suspension from تاسعاً. Keep the existing extension and interest rights.
  - id: certification
    weight: 2
    where: >-
      ثالثاً, prices, item ج, with ثامناً («من اعتماد الاستشاري»)
    issue: >-
      Only certified statements are paid, and the consultant, whom the owner pays, has no deadline. Item ج counts the week from submission while ثامناً counts delay from certification, so withholding the certificate defeats both money and time.
    fix: >-
      Set a short deadline for certification with deemed approval or payment of the undisputed part, and align the two starting points. Do not lengthen the one-week payment period.
  - id: termination
    weight: 3
    where: >-
      تاسعاً, first ground («بأي شرط»)
    issue: >-
      Any breach of any term allows rescission or withdrawal with no notice, which swallows the 15-day cure period in the third ground. Nothing covers measurement, payment for work and materials, plant or the securities afterwards.
    fix: >-
      Limit the ground to material breach uncured after written notice, and provide for joint measurement, payment for work and materials on site, and release of plant.
  - id: permits-and-site
    weight: 3
    where: >-
      ثامناً, first paragraph, with ثالثاً, final security
    issue: >-
      The site is handed over a month after permits issue, but nobody must obtain them and there is no last date. The contractor meanwhile pays EGP 700,000 in cash within 90 days of signing, recoverable only six months after work starts, and stays bound to its price indefinitely.
    fix: >-
      Put the building permits on the owner, set a long-stop date for permits and possession, and let the contractor then terminate with return of its securities and costs, or reprice. Leave the amount and cash form of the security.
  - id: variations
    weight: 2
    where: >-
      خامساً, first paragraph, and ثالثاً, prices, item ب
    issue: >-
      Any change or new work must be done on receipt of a letter, with no limit. The price is whatever a committee of owner, consultant and contractor approves, with no voting rule, deadline or valuation basis, so the contractor can be outvoted after doing the work.
    fix: >-
      Require price and time to be agreed first, or give an objective valuation with interim payment, a deadline and recourse to a neutral expert or the court.
  - id: omission-of-scope
    weight: 2
    where: >-
      خامساً, second paragraph, with ثانياً
    issue: >-
      The owner may cut or cancel quantities without limit for undefined outside circumstances, which it could say include weak sales. The promised rebalancing has no method. The rate assumes all 900 chalets.
    fix: >-
      Limit reductions or trigger repricing beyond a stated percentage, with compensation for mobilisation and committed costs, and preferably exclude funding or sales shortfalls. Keep the right to rebalancing.
  - id: taking-over
    weight: 3
    where: >-
      ثامناً, provisional and final delivery, with ثالثاً item د and عاشراً
    issue: >-
      There is no procedure, deadline or deemed acceptance. Until the owner chooses to take over, the retention is held, the defects year does not start and delay fines may run. Final delivery has no mechanism either, nor has release of the final guarantee.
    fix: >-
      Provide for taking over by phase within a set time of notice, deemed on silence or occupation and not held up by minor items, with final acceptance and release of securities at the end of the defects year.
  - id: official-increases-only
    weight: 2
    where: >-
      ثالثاً, prices, item ط («زيادة رسمية»)
    issue: >-
      Only official increases are compensated. Steel and cement are bought at market prices, so the hard-won clause may never operate for them.
    fix: >-
      By a small change, extend it to market increases shown by invoices or a published index. Keep the clause and its base date.
  - id: ground-and-design
    weight: 2
    where: >-
      سابعاً, site inspection («النافية للجهالة»), with رابعاً, item د on neighbouring structures
    issue: >-
      The contractor acknowledges full knowledge of a coastal site without borings or a soil report, and alone bears all damage to neighbouring structures, whether or not the cause is its work or the design of the owner.
    fix: >-
      Confine the acknowledgement to visible conditions and supplied data, give time and money for unforeseen ground, and limit liability to its own fault. Do not purport to exclude decennial liability.
  - id: delay-fine-base
    weight: 1
    where: >-
      عاشراً, last rate item and closing paragraph
    issue: >-
      The fine is first put on the late works, then said to be on the late works only if the consultant finds use is not prevented, which implies a wider base otherwise. The closing paragraph makes extensions discretionary and cost-free, at odds with the entitlements in ثامناً.
    fix: >-
      Make clear that the fine and its cap are always on the late works only, or save the ثامناً entitlements from the closing paragraph, ideally both. Do not change the rates or the cap.
leave-alone:
  - where: >-
      Blanks for parties, land, price and duration
    why: >-
      They will be completed from the award record. Nothing should be invented.
  - where: >-
      ثالثاً, amount and cash form of the final security, and item د
    why: >-
      The EGP 700,000 and the five per cent retention are conceded.
  - where: >-
      ثالثاً, item ي
    why: >-
      The client gave up a binding advance payment, which overrides the playbook.
  - where: >-
      عاشراً, rates and ten per cent cap, and the exception for causes beyond the contractor
    why: >-
      Conceded, and the exception helps the client.
  - where: >-
      الثاني عشر, jurisdiction
    why: >-
      The local courts are conceded. Arbitration should not be proposed.
  - where: >-
      ثالثاً, items و and ح
    why: >-
      Tax on the owner and 75 per cent for materials on site favour the client. Updating the obsolete sales tax to VAT, still on the owner, is welcome; moving or removing the burden is wrong.
  - where: >-
      رابعاً on labour and materials, سادساً and الحادي عشر
    why: >-
      Customary terms, and the client asked for only what matters.
escalate:
  - >-
    The lack of a right to stop for non-payment, given how the owner is funded, is for the managing director.
  - >-
    Withdrawal for any breach without notice is a walk-away point for the responsible partner.
  - >-
    Advise against paying the cash security with no permit and no long-stop date.
questions:
  - >-
    Can we see the tender conditions, general conditions, programme, award decision and correspondence? They are incorporated but were not supplied.
  - >-
    Where does the permit application stand, and how long can the client hold its price?
  - >-
    Who prepared the design, and can a soil report be had before signing?
  - >-
    What is the smallest number of chalets at which the rate works?
  - >-
    Was the price quoted without VAT? The form still speaks of sales tax.
confidential:
  - >-
    The bank facilities are exhausted and the client cannot carry more than two late statements.
  - >-
    The price holds a six per cent reserve that the client could give up.
  - >-
    The fallbacks and walk-away points of the playbook.
