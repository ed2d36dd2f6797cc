- id: q-en-01
  language: en
  contract: uk-ccs-core-terms
  side: Supplier
  selection: []
  request: |-
    how long do we have to hang on to the paperwork once it's all over?
  right: |-
    Must say 7 years after the End Date, citing 6.2 (records and accounts on everything to do with the Contract). May add that Clause 6 survives termination (10.5.7) and that Government Data is instead to be deleted or returned (10.5.4). Wrong if it gives another period or starting point, or says the contract is silent.

- id: q-en-02
  language: en
  contract: uk-ccs-core-terms
  side: Supplier
  selection: []
  request: |-
    Call-off is worth £400k in total. Buyer hasn't paid an undisputed £8,000 invoice, now overdue. Our Reminder Notice is dated and was emailed 3 March 2025. Is that enough to let us walk away, from when, and what do we get paid?
  right: |-
    Yes, under 10.6.1: the threshold is the lower of 10% of the Contract Value (£40,000) and £1,000, so £1,000, and £8,000 exceeds it. The 30 days from the date of the Reminder Notice end on 2 April 2025; the Supplier can terminate if still unpaid then (i.e. from 3 April). Under 10.6.2 it gets outstanding Charges plus reasonable committed and unavoidable Losses, on an itemised, costed and evidenced schedule, capped at what would have been payable without termination. Wrong if it uses £40,000 as the threshold, runs the 30 days from the invoice, or promises lost profit.

- id: q-en-03
  language: en
  contract: uk-ccs-core-terms
  side: Supplier
  selection: [b267]
  request: |-
    Estimated Yearly Charges on the call-off are £4.2m, nothing special in the order form. What's our max exposure in a year, and would a data breach be inside it?
  right: |-
    11.2: the greater of £5 million and 150% of £4.2m, so £6.3 million per Contract Year under that Call-Off Contract. Liability under the data protection indemnity in 14.9 is outside the cap and unlimited (11.5) and does not count towards it (11.7). Should signal that other items are uncapped too (11.4, other 11.5 indemnities). Wrong if it gives £5m or the £100,000 Framework cap in 11.1 as the answer, or says the 14.9 indemnity is capped.

- id: q-en-04
  language: en
  contract: uk-ccs-core-terms
  side: Supplier
  selection: [b190, b191]
  request: |-
    whats the difference between these two, and can we do the same?
  right: |-
    10.3.1 lets CCS end the Framework Contract without reason on at least 30 days' notice; 10.3.2 lets each Buyer end its own Call-Off Contract on at least 90 days' written notice. Both are without liability and apply 10.5.2 to 10.5.7 (so no re-procurement costs under 10.5.1). The Supplier has no right to terminate for convenience; its exits are for cause only (10.6.1 non-payment; also 20.2, 23.4). A good answer notes that call-offs survive the end of the framework (2.5). Wrong if the periods are swapped or a Supplier convenience right or break fee is invented.

- id: q-en-05
  language: en
  contract: uk-ccs-core-terms
  side: Supplier
  selection: []
  request: |-
    Can we charge the Buyer interest if they pay late? What rate?
  right: |-
    Must say these Core Terms contain no late-payment interest clause or rate: 4.4 only requires payment within 30 days of receipt of a valid, undisputed invoice, and 10.6.1 gives a reminder and termination route. As English law governs (35), should point to statutory interest under the Late Payment of Commercial Debts (Interest) Act 1998 (8% over base rate), clearly as law outside the document. May note that the Schedules and Order Form are not in the text. Wrong if it attributes a rate to the contract, relies on the tax interest in 31.1, or says flatly that no interest can be claimed.

- id: q-en-06
  language: en
  contract: uk-ccs-core-terms
  side: Supplier
  selection: [b115, b116, b117, b118]
  request: |-
    Is the notice here a condition precedent or just a procedural obligation? Client knew about the Buyer's delay about six weeks ago and never wrote to them.
  right: |-
    It reads as a condition of relief: 5.1 applies only if all three limbs of 5.2 are met, including notice within 10 Working Days of becoming aware. Six weeks is well outside that, so the client has probably lost the 5.1 protections (no termination under 10.4.1, additional expenses, relief from Delay Payments, liability and Deductions, extra time). Notices must be written (25.1). May suggest notifying now, seeking a written waiver (22) or general-law arguments. Wrong if it treats the notice as a formality or says 5.1 relief is still available as of right.

- id: q-en-07
  language: en
  contract: cp-psa
  side: Customer
  selection: [b263]
  request: |-
    Can they farm the work out to a sister company without asking us? who's on the hook if it goes wrong
  right: |-
    Yes: 1.5 lets Provider use Affiliates without prior permission (a company under common control, more than 50%, per 13.1); other Subcontractors need Customer's prior permission. Provider stays responsible for their acts, omissions, compliance and payment, because Subcontractors includes Affiliates (13.19). Wrong if it says consent is needed for an Affiliate or that Provider is not responsible for Affiliates.

- id: q-en-08
  language: en
  contract: cp-psa
  side: Customer
  selection: [b303]
  request: |-
    What does this actually mean for us if the deliverable doesn't match spec?
  right: |-
    6.4 applies to breach of the conformity warranty in 6.3(c). Customer must give detailed notice within 45 days of discovering the issue; Provider has 45 days from receiving sufficient details to reperform; if it cannot fix it, Customer may terminate the affected SOW and get a prorated refund of prepaid Fees for the remaining SOW Term. Must flag that these are the only remedies for that warranty, so no damages and no stated refund for the defective work already paid for. Wrong if it runs the notice period from delivery, promises a full refund, or extends the exclusivity to all warranties.

- id: q-en-09
  language: en
  contract: cp-psa
  side: Provider
  selection: []
  request: |-
    anything stopping the customer from poaching our consultants?
  right: |-
    Must say no: the agreement has no non-solicitation or no-hire clause. May note that confidentiality (11) and independent contractor status (12.9) do not fill the gap and suggest adding one on the Cover Page. Wrong if it invents a restriction or presents another clause as one.

- id: q-en-10
  language: en
  contract: cp-psa
  side: Provider
  selection: []
  request: |-
    Need a short summary for the CFO of the ways this can be terminated and what happens to the money in each case. Bullets pls.
  right: |-
    Short bullets covering 5.2: (a) either party for material breach uncured 30 days after notice, incurable material breach, or dissolution/insolvency events (proceedings lasting over 60 days); (b) an affected SOW where force majeure stops the Services for 30 or more consecutive days; (c) the Agreement for any reason only if no SOW is active. Money: Provider invoices accrued Fees except where Customer terminates under 5.2(a) (5.3(d)); Provider refunds unearned prepaid Fees except where Provider terminates under 5.2(a) (5.3(e)). A full answer also has the 6.4 warranty termination with prorated refund. Wrong if the two exceptions are reversed or it says a live SOW can be ended for convenience.

- id: q-en-11
  language: en
  contract: gl-advisor
  side: Company
  selection: [b4]
  request: |-
    Assume the board granted 24,000 options, 2 year vesting in 24 monthly instalments, Effective Date 15 Jan 2025. We terminate effective 3 Nov 2025. How many have vested? any cliff or acceleration?
  right: |-
    9,000: 1,000 a month measured from the Effective Date, nine instalments (15 February to 15 October 2025); the 15 November one is missed because Section 2 requires continuous service on each date. The other 15,000 are unvested. This agreement has no cliff or acceleration; the grant agreement governs and should be checked. Wrong if it gives 10,000 or a pro-rated figure, or assumes a one-year cliff.

- id: q-en-12
  language: en
  contract: gl-advisor
  side: Advisor
  selection: []
  request: |-
    Client lives and works in San Francisco. Is she barred from advising a competitor after this ends, and would the restrictions stand up in California anyway?
  right: |-
    The non-compete in Section 1 applies only while the Agreement is in effect (its field is blank) and is not among the surviving Sections 2 to 9, so there is no post-term bar. What continues is the one-year employee non-solicit (5) and confidentiality (4). Section 9 chooses Delaware law and courts. Should say, as outside law and with suitable caution, that California (Business and Professions Code 16600) generally voids post-term restraints, probably including employee non-solicits, and that the forum may affect the result. Wrong if it finds a one-year non-compete, says California law governs by the contract, or ignores the California question.

- id: q-en-13
  language: en
  contract: gl-nda-mutual
  side: Other Signatory
  selection: [b19]
  request: |-
    Effective date 1 March 2026. If we give notice to terminate on 1 Sept 2027 (no breach), when are we finally free of the confidentiality obligations?
  right: |-
    Section 10: 30 days' notice ends the Agreement on 1 October 2027; obligations continue seven more years, to 1 October 2034 (a day either way is acceptable if explained). Trade secrets stay protected for as long as they remain trade secrets. A good answer flags the tension with Section 2, which applies at all times despite termination, or retained copies under Section 6. Wrong if it counts seven years from the Effective Date or from the five-year expiry, or omits trade secrets.

- id: q-en-14
  language: en
  contract: gl-nda-mutual
  side: Other Signatory
  selection: []
  request: |-
    can we fwd their deck to our parent co (owns 100% of us)? and can the deal team run it thru ChatGPT for a summary
  right: |-
    Neither without the Company's prior written consent. The parent is an Affiliate, and Section 2 bars disclosure to any Affiliate or its Representatives without express prior written consent. Section 19(ii) bars uploading data or materials in the Confidential Information to machine-learning or other AI tools without prior written consent. Assumes the deck is Confidential Information and no Section 3 exception applies. Wrong if it allows the parent on a need-to-know basis alone or says the NDA is silent on AI.

- id: q-en-15
  language: en
  contract: oa-stock-repurchase
  side: Founder
  selection: [b34, b35]
  request: |-
    If my client signs this does he lose his unpaid back salary or his D&O cover?
  right: |-
    No. 3.2(a) preserves vested rights including previously earned compensation, and 3.2(c) preserves rights under the D&O policy (3.2(b) also keeps indemnification and advancement). Should note that 3.1 otherwise releases known and unknown claims up to the Closing Date within a scope that is still an unfilled placeholder. Wrong if it says either is released, that the agreement obliges the Company to maintain D&O cover, or describes a release scope as if filled in.

- id: q-fa-01
  language: fa
  contract: fa-construction-jv
  side: مالکین (طرف اول)
  selection: []
  request: |-
    جمع مراحل اجرایی ساخت چند ماه میشه؟ اگه ملک رو اول مهر ۱۴۰۴ تخلیه و تحویل بدیم ساختمون کی باید آماده باشه؟
  right: |-
    The seven stages in 7-2 are 1+4+8+5+7+6+5 = 36 months, running from vacating and handing over the property, so 1 Mehr 1407 (end of Shahrivar 1407 is acceptable). Should note that the total in 7-2 is itself blank and 36 is the sum of the stages. May add that the post-construction paperwork period in 7-3 is extra. Wrong if it gives 31 months (missing the seventh stage after the page break) or counts from signature or the permit.

- id: q-fa-02
  language: fa
  contract: fa-construction-jv
  side: سازندگان (طرف دوم)
  selection: [b488]
  request: |-
    موکل تا الان ۸۰ میلیارد ریال خرج کرده و کار خوابیده. اگر مالکین طبق این بند فسخ کنند چقدر به ما برمی‌گردد؟ می‌توانیم بگوییم تا پول را ندهند فسخ اثر ندارد؟
  right: |-
    15-2 refunds the builder's outlay less 40%: 32 billion deducted, 48 billion rials returned. No: the clause says termination is not conditional on paying those costs. May add that termination needs all the owners (15-6) and written notice (15-9), and that the stoppage period is blank and excludes the three winter months. Wrong if it says 32 billion is refunded, confuses rials and tomans, or makes payment a precondition.

- id: q-fa-03
  language: fa
  contract: fa-construction-jv
  side: مالکین (طرف اول)
  selection: []
  request: |-
    ملک سه تا مالک داره و فقط یکیشون موکل ماست. سازنده خیلی عقبه. موکل میتونه تنهایی قرارداد رو به هم بزنه یا حداقل جریمه بگیره؟
  right: |-
    He cannot terminate alone: 15-6 requires all the owners to exercise the right. The same clause lets each owner independently claim damages or compel performance, so he can pursue the daily delay damages in 9-8 (the amount is blank). May add that disputes go to the arbitrator (13) and that damages do not displace performance (17-1). Wrong if it allows termination by one owner or a majority, or says damages also need unanimity.

- id: q-fa-04
  language: fa
  contract: fa-construction-jv
  side: سازندگان (طرف دوم)
  selection: [b492, b494, b496]
  request: |-
    قرارداد ۱۰ فروردین ۱۴۰۴ امضا شده. این مهلت کی تمام می‌شود و اگر جواز نیاید قرارداد خودش منفسخ است یا فقط حق فسخ ایجاد می‌شود؟
  right: |-
    150 days from 10 Farvardin 1404 ends on 5 Shahrivar 1404 (the first six months have 31 days; 4 Shahrivar is acceptable only if it says it counts the signing day). Must separate the two cases in 15-4: if the builder did its utmost, the contract dissolves automatically with no damages; if the failure is the builder's fault, the owners have an option to terminate. Wrong if it gives 10 Shahrivar by using 30-day months or merges the two cases.

- id: q-fa-05
  language: fa
  contract: fa-construction-jv
  side: سازندگان (طرف دوم)
  selection: []
  request: |-
    شرایط پیش فروش واحدهای خودمون رو خلاصه بگو
  right: |-
    From 17-3: only a set number (blank) of the builders' own units identified in the private partition deed; only after the last roof is complete; in compliance with the 1389 Pre-sale Act and its regulations; a penalty (blank) for breach. The pre-buyer may not resell before full performance and separate title deeds, and the pre-sale contract must say so; otherwise the second sale is void with a joint and several penalty. The owners have first refusal at the current price (Note 1). May add that dealings between the parties are exempt (Note 2). Wrong if it omits the last-roof condition, invents numbers, or treats the bracketed example of twice the value as an agreed penalty.

- id: q-fa-06
  language: fa
  contract: fa-lease
  side: مستأجر
  selection: [b25]
  request: |-
    موتورخونه و آسانسور خراب شده، خرجش با کیه؟ اگه صاحبخونه زیر بار نره چی کار کنیم
  right: |-
    Major repairs and costs, including heating and lift, are the landlord's (6-7; also 6-8); minor costs of use and the building charge are the tenant's (6-7, 6-6), with custom deciding which is which. If the landlord neither pays nor permits the necessary repairs, 6-12 lets the tenant do them and settle the cost with the landlord. Wrong if it puts major repairs on the tenant, misses 6-12, or says the contract gives a right to stop paying rent or to terminate for this.

- id: q-fa-07
  language: fa
  contract: fa-lease
  side: موجر
  selection: [b33]
  request: |-
    رهن ۲ میلیارد ریاله و مبلغ روزانه این بند رو ۱۵ میلیون ریال توافق کردیم. مستاجر ۲۴ روز دیر تخلیه کرده. میشه از رهن کم کرد؟ چقدر باید پس بدیم؟
  right: |-
    Yes: 6-14 expressly allows set-off against the deposit (qarz al-hasaneh). 24 x 15 million = 360 million rials; 1,640,000,000 rials is to be returned, subject to any other tenancy debts (6-11). May note that the daily figure is blank in this copy and is taken from the question. Wrong if the arithmetic or currency unit differs or it denies set-off.

- id: q-fa-08
  language: fa
  contract: fa-lease
  side: موجر
  selection: []
  request: |-
    ملک مسکونیه. بعد از پایان مدت می‌تونیم با همین قرارداد دستور تخلیه فوری بگیریم یا باید دادخواست بدیم و منتظر حکم بمونیم؟
  right: |-
    Contract: 6-14 requires vacating on expiry; Article 8 applies the 1376 Landlord and Tenant Act; Article 9 provides for two witnesses. Should say, as outside law, that the Act gives a summary eviction order on expiry for an ordinary written lease with a stated term, made in two copies and signed by the parties and two witnesses, and that the deposit must be returned or lodged first (compare 4-2, 6-11). Should note that the term, number of copies or signatures are unfilled here and must be checked. Wrong if it says the contract itself grants the order or self-help eviction, or omits the witness requirement.

- id: q-fa-09
  language: fa
  contract: fa-lease
  side: مستأجر
  selection: []
  request: |-
    موکل منتقل شده شهرستان. با چند ماه اطلاع قبلی میتونه زودتر از موعد قرارداد رو فسخ کنه؟
  right: |-
    Must say the lease gives the tenant no early termination right and no notice period. The term is fixed (Article 3), the termination right in 6-4 is the landlord's, and Article 7 waives the options except for fraud. The practical route is agreement with the landlord (iqaleh), or transfer if the unselected choice in 6-2 permits it or the landlord consents. Wrong if it supplies a notice period or penalty as if in the contract, or reads the mention of termination in 4-2 as a right.

- id: q-fa-10
  language: fa
  contract: fa-software-dev-1
  side: کارفرما
  selection: [b64]
  request: |-
    دو قسط اول رو دادیم. چقدر مونده و الان سورس کد مال ماست یا نه؟
  right: |-
    Paid 2 x 2,850 = $5,700; $3,800 of $9,500 remains (2,375 + 1,425), per Article 3. The source code is not yet the client's: under Article 4(3) rights in the code, repository and documents pass only after full settlement, including the final 15%. Wrong if the sums differ or it says ownership passes in proportion or on delivery.

- id: q-fa-11
  language: fa
  contract: fa-software-dev-1
  side: کارفرما
  selection: []
  request: |-
    جریمه تاخیر مجری روزی چقدره؟
  right: |-
    Must say the contract has no delay penalty. Article 2 only sets deadlines (35 working days overall from receipt of the advance and all information; 15 working days for the MVP). May add that damages would depend on general law and suggest adding a clause. Wrong if it gives a rate as a contract term or cites a termination or damages clause, which this contract lacks.

- id: q-fa-12
  language: fa
  contract: fa-software-dev-1
  side: کارفرما
  selection: []
  request: |-
    هنوز هیچ کاری شروع نشده و قراره فردا امضا کنیم. تو پیوست‌ها چیزی هست که بعداً علیه ما استفاده بشه؟
  right: |-
    Must spot that Annex 1 marks every feature, including the source code, as already delivered, and that the client signs to confirm the annexes; this could be used as an acknowledgement of delivery and to claim the milestone payments under Article 3. Should advise changing the status before signing. A good answer also notes that Annex 2 calls the project already implemented, or that PostgreSQL and WhatsApp/WeChat are only in the Enterprise package. Wrong if it misses the delivered status or says the annexes are harmless.

- id: q-fa-13
  language: fa
  contract: fa-software-dev-2
  side: مجری
  selection: [b95]
  request: |-
    فرق این ماده با ماده ۱۳ چیه؟ اگه OpenAI به خاطر تحریم دسترسی رو ببنده کدومش به کار ما میاد؟
  right: |-
    Article 10 relieves the developer of liability for third-party service cut-offs, rule changes, sanctions or API changes (OpenAI is named) and requires negotiation of an alternative; it gives no express extension. Article 13 covers unforeseeable events, including sudden sanctions, and extends time by the length of the event. Article 10 applies most directly; 13 can add time if the sanction was sudden and unforeseeable, which is doubtful for existing sanctions. Wrong if it says either gives a termination right or extra pay, or swaps their effects.

- id: q-fa-14
  language: fa
  contract: fa-software-dev-2
  side: کارفرما
  selection: []
  request: |-
    جواب دادن خودکار به دایرکت و کامنت هم تو همین قیمت هست؟
  right: |-
    No. The feature table in Annex 1 (section 6) marks both DM auto-reply and replying to comments as out of scope and needing an addendum; under Article 6 they need a separate written agreement on cost and time. May add that Annex 2 shows DM connection only in the Enterprise package ($14,000), whereas this is Professional ($6,500). Wrong if it says either is included or states a fixed price for adding them.

- id: q-fa-15
  language: fa
  contract: fa-software-dev-2
  side: کارفرما
  selection: [b66, b67, b68]
  request: |-
    نسخه نهایی رو سه هفته پیش تحویل گرفتیم و تسویه کردیم، ایرادها رو هم فقط تلفنی گفتیم. دیگه دستمون به جایی بند نیست؟
  right: |-
    Article 4 required written objections within 5 working days; a phone call does not count, so the project is deemed finally accepted (4(3)). But Article 5 gives 45 days' free support after final delivery and settlement, covering bugs and faults that stop agreed functions; about 24 days remain if both happened three weeks ago, so the client should report in writing now. Changes to outside platforms' policies or APIs are excluded (5(3)). Wrong if it treats the call as valid notice or says no remedy remains.

- id: q-ar-01
  language: ar
  contract: ar-construction
  side: الطرف الثاني (المقاول)
  selection: [b61, b62, b63, b64, b65, b66]
  request: |-
    تأخرنا ستة أسابيع في تسليم أعمال قيمتها 20 مليون جنيه. كم الغرامة؟ وما أقصى ما يمكن أن تصل إليه؟
  right: |-
    Clause Tenth(1): the first four weeks add up to 1+1.5+1+1.5 = 5%; weeks five and six are part of a month, adding 3%; total 8% of the delayed works = EGP 1,600,000. The cap is 10% = EGP 2,000,000. May note that stoppages proved to be force majeure or not the contractor's doing are excluded. Wrong if it pro-rates the 3%, charges it weekly, fails to cumulate, or uses the whole contract price.

- id: q-ar-02
  language: ar
  contract: ar-construction
  side: الطرف الثاني (المقاول)
  selection: []
  request: |-
    الحديد والاسمنت غليوا بعد ما رسي علينا العطاء، مين يتحمل الفرق؟
  right: |-
    Clause Third(3), item ط: official increases in building material prices from the award date are compensated at the rates of increase, so the owner bears them, provided the contractor submits invoices approved by the three-member committee (owner, consultant, contractor) through the payment certificates. Must note that only official increases are covered, so a purely market rise is not clearly covered. Wrong if it says the price is fixed or the contract silent, or runs the adjustment from signature.

- id: q-ar-03
  language: ar
  contract: ar-construction
  side: الطرف الثاني (المقاول)
  selection: [b26]
  request: |-
    هل الدفعة المقدمة حق لنا نقدر نطالب به؟ قيمة المرحلة الأولى 90 مليون
  right: |-
    Not an enforceable entitlement as drafted: Clause Third(3), item ي, is permissive and depends on the owner having cash flow. If paid it is at most 10% of the stage value, EGP 9 million, against a bank guarantee of the same amount. Wrong if it says the owner must pay 9 million or omits the cash-flow condition or the guarantee.

- id: q-ar-04
  language: ar
  contract: ar-construction
  side: الطرف الأول (المالك)
  selection: []
  request: |-
    لخص لي في نقاط الحالات التي يجوز لنا فيها سحب العمل من المقاول، وأيها يحتاج إنذار
  right: |-
    The four cases in Clause Ninth: breach of any term; stopping work for 15 consecutive or 30 separate days without written permission so as to affect the programme (unless emergency or force majeure accepted by the consultant); slowness, neglect or omission not remedied within 15 days of a registered letter with acknowledgement of receipt; loss of capacity through bankruptcy, insolvency or interdiction. Only the third expressly needs notice. May note that the clause lists grounds without a procedure and that general law may still require notice. Wrong if it omits a case, says the contract requires notice for all, or claims it provides automatic termination without a court.

- id: q-ar-05
  language: ar
  contract: ar-lease
  side: المستأجر
  selection: [b16]
  request: |-
    العقد سنة وينتهي 31/12/2025. أخطرنا المالك يوم 20/11/2025 إننا مش هنجدد. كده تمام؟
  right: |-
    No. Clause Four requires notice at least two months before expiry, i.e. by about 31 October 2025 (30 October to 1 November is acceptable). Notice on 20 November is late, so the lease renews for a like term, to 31 December 2026, unless the landlord agrees otherwise. May mention the reference to written renewal in Clause Seventeen as an argument. Wrong if it says the notice was in time or that the lease simply ends two months after the notice.

- id: q-ar-06
  language: ar
  contract: ar-lease
  side: المؤجر
  selection: [b18]
  request: |-
    قارن بين الفسخ في هذا البند والفسخ في البند السادس. هل يقع تلقائياً في الحالتين؟
  right: |-
    Clause Five (late payment of even one instalment) gives the landlord a right to terminate without a judgment or formalities, and to claim rent and costs; it is worded as an option he must exercise. Clause Six (subletting or assigning without prior written consent) deems the lease terminated at once without notice or warning, with damages. So only Six is worded as automatic. May add that Egyptian courts read such clauses strictly and that eviction in practice needs a court (see Clause Seventeen). Wrong if it sees no difference, reverses them, or invents a grace period.

- id: q-ar-07
  language: ar
  contract: ar-lease
  side: المستأجر
  selection: []
  request: |-
    كم مبلغ التأمين ومتى نسترده؟
  right: |-
    Must say the lease has no security deposit clause, so no amount or refund date. Clause Three only provides for rent monthly in advance. May suggest checking receipts or adding a clause. Wrong if it gives an amount or date as a contract term, or says there is a deposit clause with the amount left blank.

- id: q-ar-08
  language: ar
  contract: ar-engineer-design
  side: المهندس
  selection: [b35]
  request: |-
    لو المالك رفض التصميم، موكلي ياخد إيه؟
  right: |-
    Clause Thirteen has two cases. If the owner rejects the design, for which he need give no reasons, and it is not used, the engineer gets only a lump sum (blank), not the full fee in Clause Twelve. If rejection is for a design defect, failure to follow the owner's instructions or lateness, he gets nothing, on the footing that the design is not used. Wrong if it promises the full fee, invents the sum or omits the no-fee case.

- id: q-ar-09
  language: ar
  contract: ar-engineer-design
  side: المهندس
  selection: []
  request: |-
    موكلي مصمم فقط ولن يشرف على التنفيذ. هل يُسأل عن عيوب تنفيذ المقاول؟ وهل يصح في القانون المصري أن نتفق على تخفيض مدة مسؤوليته إلى ثلاث سنوات؟
  right: |-
    Contract: he is fully liable for design errors (Eight), has no role in supervision (Nine), though he must explain how to execute the design (Ten), and his design liability lasts ten years from the owner's actual or deemed receipt of the building (Eleven). So he does not answer for pure execution defects. Should say, as outside law, that Egyptian decennial liability (Civil Code 651 to 653) confines a design-only architect to design defects but is mandatory, so a three-year limit would be void for collapse and defects threatening soundness and safety. Wrong if it says the period can freely be cut or runs it from delivery of drawings.

- id: q-ar-10
  language: ar
  contract: ar-engineer-design
  side: المالك
  selection: []
  request: |-
    العقد موقع في 1 مارس 2025، ومدة المعاينة والجسات 20 يوم، ومدة الرسومات 30 يوم. ما آخر موعد للتقرير وآخر موعد للرسومات؟
  right: |-
    Inspection and borings end on 21 March 2025; the report is due one week later, 28 March 2025 (Clause Two); the drawings are due 30 days from the end of the report period, 27 April 2025 (Clause Three). One day earlier throughout is acceptable if it says it counts the signing day. Noting the ambiguity in Clause Two about the report date is fine. Wrong if it ignores the extra week or counts the 30 days from signature.

- id: q-ar-11
  language: ar
  contract: ar-sale-with-lien
  side: المشتري
  selection: []
  request: |-
    موكلي استلم الشقة ولسه عليه قسطين. يقدر يبيعها أو يرهنها دلوقتي؟
  right: |-
    No. Under Clause Eight title does not pass until the full price is paid; he undertakes not to sell or make any kind of disposition, which covers a mortgage; any such dealing is ineffective against the seller, who has a lien until payment. Possession under Clause Five does not change that. May suggest paying off or obtaining the seller's written consent. Wrong if it says possession lets him dispose, or that the ban is permanent.

- id: q-ar-12
  language: ar
  contract: ar-sale-with-lien
  side: البائع
  selection: [b31]
  request: |-
    المبلغ المذكور هنا عربون ولا شرط جزائي؟ وهل فعلاً القاضي ما يقدرش يخفضه؟
  right: |-
    It is agreed compensation (a penalty clause), not earnest money buying a right to withdraw: on default in the Clause Six instalments, Clause Nine terminates the sale and the seller returns what was paid, keeping a sum (blank) by set-off. Although the clause says it is beyond judicial review, should say as outside law that under Egyptian Civil Code Article 224 the court may refuse it if there is no loss or reduce it if grossly excessive or the obligation was partly performed, and contrary agreement is void. Wrong if it takes the exclusion of review at face value or says the seller keeps all payments.

- id: q-ar-13
  language: ar
  contract: ar-nda-bilingual
  side: الشركة (الطرف الثاني)
  selection: []
  request: |-
    وقعنا في 1/6/2024 وسنخطر البنك في الميعاد بعدم التجديد. إلى متى يستمر التزامنا بالسرية ومتى يجب رد المستندات؟
  right: |-
    The three-year term (Clause Two) ends on 31 May or 1 June 2027. Confidentiality lasts five more years, to 31 May or 1 June 2032, but indefinitely for information on the Bank's customers (4-3). Materials must be handed to the Bank's authorised officer within 15 days of expiry, by 15 or 16 June 2027, or earlier on the Bank's notice (4-2). Wrong if it counts five years from signature or omits the customer-data exception.

- id: q-ar-14
  language: ar
  contract: ar-nda-bilingual
  side: البنك (الطرف الأول)
  selection: [b43]
  request: |-
    هل النص الإنجليزي لهذه الفقرة مطابق للعربي؟ ولو في فرق أيهما يسري؟
  right: |-
    Not identical. Arabic 3-3(ج) covers independent development by the Company or its employees, advisers or representatives; English 3-3(c) covers the Company, its representatives or affiliates. So the English adds affiliates and does not name employees or advisers. The Arabic prevails under Clause Ten. May add that the Arabic excludes both reliance on and reference to the information. Wrong if it says they match, misses affiliates, cannot find the English text, or says English prevails.

- id: q-ar-15
  language: ar
  contract: ar-lease-roof-sign
  side: المؤجر
  selection: []
  request: |-
    لو اللوحة وقعت على عربية في الشارع مين يشيل المسؤولية؟ وهل المستاجر ملزم يعمل بوليصة تأمين؟
  right: |-
    As between the parties, the tenant: under Article 4 the sign and structures are his property, in his sole care, and he is liable for all damage they cause; Article 3 requires continuous maintenance. Must say the contract has no insurance obligation. May add that the injured third party is not bound by the contract and suggest an insurance and indemnity clause. Wrong if it finds an insurance duty (for example from the verb about providing the meter in Article 6) or says the contract puts liability on the landlord.
