- id: q-en-21
  language: en
  contract: cp-pilot
  side: Customer
  selection: []
  request: |-
    can we just walk away mid-pilot if we dont like the product? any exit fee
  right: |-
    Yes: 2.2(c) lets either party terminate for any or no reason on 30 days' notice (in writing, 7.7). No exit fee is stated. If the paid option on the Order Form is chosen, Fees are non-refundable; neither Fees option is ticked yet. Wrong if it says a breach is needed, reads the lead-in word "immediately" as removing the 30 days, or invents a fee or refund.

- id: q-en-22
  language: en
  contract: cp-pilot
  side: Provider
  selection: []
  request: |-
    We sent our no-cause termination notice by FedEx overnight on Monday 2 March 2026, signed for on the 3rd. When does the pilot end? And if they ask on 10 April for their data to be wiped, what's our deadline?
  right: |-
    Under 7.7(b) notice by overnight courier is deemed given two days after mailing, 4 March; the 30 days in 2.2(c) end on 3 April 2026 (unless the Pilot Period, still blank, ends sooner). Under 2.3(b), assuming no Definitive Agreement, deletion is due within 60 days of the request: 9 June 2026. It may add that the 60 days could be argued to run from termination (2 June). Wrong if its main answer counts from 2 or 3 March.

- id: q-en-23
  language: en
  contract: cp-pilot
  side: Customer
  selection: [b107, b108, b109]
  request: |-
    If they leak our confidential info is their liability uncapped?
  right: |-
    No. The confidentiality carve-out is only in 5.2, so lost profits and consequential loss become recoverable, but the cap in 5.1 has no carve-out and still applies, save where law forbids limitation (5.3). Should point out that the ticked General Cap Amount is an unfilled multiple of Fees, which would be nil on a free pilot. May mention injunctions (7.4) or that an undefined cap means no cap (8.1). Wrong if it says confidentiality breaches are carved out of the cap or states a cap figure.

- id: q-en-24
  language: en
  contract: cp-pilot
  side: Customer
  selection: []
  request: |-
    where's the IP infringment indemnity
  right: |-
    There is none: the agreement has no indemnity of any kind, and 4.1 disclaims the warranty of non-infringement. May suggest adding one. Wrong if it treats 1.7 or 7.4 as an indemnity or imports one from another standard form.

- id: q-en-25
  language: en
  contract: gl-baa
  side: Customer
  selection: []
  request: |-
    Client is a hospital group. Can the vendor use patient data to train its models?
  right: |-
    4.2 lets Company use PHI to create de-identified information (to the 45 CFR 164.514 standard) for improving its AI services, with no further consent from Customer. Nothing expressly permits training on identifiable PHI, 4.1(a) bars uses not permitted, and 4.2 says the AI services must not retain PHI beyond the immediate interaction unless the Covered Entity explicitly authorises it. May mention aggregation under 4.1(b) and suggest striking the right. Wrong if it gives a flat no or says identifiable PHI may freely be used for training.

- id: q-en-26
  language: en
  contract: gl-baa
  side: Company
  selection: [b35, b37]
  request: |-
    Unencrypted PHI was exfiltrated on 28 Jan 2026, we found out 9 Feb. Last day to tell the customer? Doesn't HIPAA give us 60 days anyway?
  right: |-
    4.9(b) (and 4.9(a)): as soon as reasonably practicable and at the latest 30 calendar days after discovery, so 11 March 2026. HIPAA's outer limit for a business associate (45 CFR 164.410: without unreasonable delay, at most 60 days) is outside law and does not extend the shorter contractual deadline. May note that HIPAA deems discovery when reasonable diligence would have revealed the breach. Wrong if it counts from 28 January as its answer, uses business days, or lets Company rely on 60 days.

- id: q-en-27
  language: en
  contract: gl-baa
  side: Customer
  selection: [b49, b50, b51]
  request: |-
    Summarise what happens to our PHI on exit - 3 or 4 bullets for the client
  right: |-
    About three or four plain bullets: on termination, expiry or downgrade, Company's consent to storing and transmitting PHI ends at once (6.1, 6.2); Company must return or destroy PHI within 60 days, but only on Customer's written request (6.3); written certification is available on request; Company's duties continue until return or destruction is complete. Wrong if it says deletion is automatic, that the clause gives Customer the choice between return and destruction, or if it runs long.

- id: q-en-28
  language: en
  contract: gl-baa
  side: Customer
  selection: []
  request: |-
    what's the liability cap figure under this BAA?
  right: |-
    The BAA gives no figure. 7.3 applies the Services Agreement's limitation of liability and indemnities, and that agreement is not in the document, so it must be checked. Wrong if it gives a figure or says liability is unlimited.

- id: q-en-29
  language: en
  contract: oa-restrictive-covenant-ny
  side: Employee
  selection: [b68, b69, b70, b71]
  request: |-
    Whats the difference between 8 and 9? If an old client rings her out of the blue can she take the work
  right: |-
    Section 8 bars only soliciting Covered Customers, and Solicit (1.9) excludes accepting unprompted custom. Section 9 bars accepting or doing business with them whoever made first contact. Each runs 12 months from the end of employment (Cover Terms). So she cannot take the work in that period if the client is a Covered Customer under 1.3 (material contact in her last 12 months). May question enforceability. Wrong if it says she may because she did not solicit, or treats the sections as the same.

- id: q-en-30
  language: en
  contract: oa-restrictive-covenant-ny
  side: Employer
  selection: []
  request: |-
    He left on 30 June 2026 and worked for a competitor in the territory from 1 Sept to 15 Oct 2026 inclusive, then stopped. When does the non-compete now run out?
  right: |-
    The non-compete (section 10, Cover Terms) is 12 months, to about 30 June 2027. Section 18 adds a day for each day of breach: 45 days, so about 14 August 2027 (a day either way is fine if the counting is shown). A strong answer notes that section 18 also speaks of the full duration running from the end of the breach, which would suggest 15 October 2027, but its last sentence limits the extension to the period of breach. Wrong if it ignores tolling, uses 24 months, or gives October 2027 as the only answer.

- id: q-en-31
  language: en
  contract: oa-restrictive-covenant-ny
  side: Employee
  selection: [b73]
  request: |-
    Would a NY court actually enforce this against a mid-level account manager who was laid off?
  right: |-
    Must separate contract from law. On its terms section 10 applies for 12 months in the area where she provided services, however employment ended (1.7); the Competitive Business description is unfilled. Under New York case law (e.g. BDO Seidman) a restraint is enforced only so far as reasonable and needed for a legitimate interest such as trade secrets, client goodwill or unique services (compare 1.6); enforcement against an ordinary employee is doubtful, and several courts refuse it after dismissal without cause, though authority is not uniform. Should flag that the law needs checking. Wrong if it promises an outcome, says a New York statute or the FTC rule bans all non-competes, or finds a layoff exception in the contract.

- id: q-en-32
  language: en
  contract: nvca-stock-purchase-filled
  side: Purchaser
  selection: []
  request: |-
    Our fund will hold 400,000 Series B after the first close. If milestones are hit and we don't fund the second tranche, what happens - can the company sue us for the money?
  right: |-
    Under 1.2(c)(iv)(A) the fund is a Defaulting Purchaser and its shares convert automatically to Common Stock at the (still bracketed) one-tenth rate: 40,000 shares, unless the Requisite Purchasers waive for all Purchasers. Under (B) it loses preferred rights, board or observer rights if it falls below the thresholds, and registration, pre-emptive, first refusal and co-sale rights on those shares. Under (C) conversion is the sole and exclusive remedy, so no claim for the price under this Agreement. Wrong if it says the Company can sue for the price, converts one for one, or relies on cumulative remedies in 6.12 over (C).

- id: q-en-33
  language: en
  contract: nvca-stock-purchase-filled
  side: Purchaser
  selection: []
  request: |-
    Who has to sign off on an amendment? Could it be changed over our head? We're Summit Ridge and will hold about 55% of the round.
  right: |-
    6.10 needs the written consent of the Company and holders of at least 12% of the outstanding Shares (in brackets, before the Initial Closing, Purchasers obligated to buy 12%). So yes, the Company and a small minority could amend without Summit Ridge, provided the change applies to all Purchasers in the same fashion; non-consenting parties get notice. Should flag 12% as very low or a likely error (Requisite Purchasers in 1.4(q) is a bracketed majority). Wrong if it says 6.10 requires a majority or that Summit Ridge has a veto.

- id: q-en-34
  language: en
  contract: nvca-stock-purchase-filled
  side: Company
  selection: [b225]
  request: |-
    is this a covenant or just a CP? if Fenwick's opinion isn't ready on the day are we in breach
  right: |-
    4.5 is a condition to the Purchasers' obligation to buy (lead-in to Section 4), not drafted as a Company covenant. Without the opinion the Purchasers need not close, unless Purchasers buying the required share of that Closing (threshold still bracketed) waive it. Its absence is not of itself a breach, no penalty is stated, and it is not a termination event under 6.15. May caution against the Company itself preventing the condition. Wrong if it says the Company is automatically in breach or can waive the condition itself.

- id: q-en-35
  language: en
  contract: nvca-stock-purchase-filled
  side: Company
  selection: []
  request: |-
    how long are we on the hook for the reps, and is there a cap or basket?
  right: |-
    6.1 says the representations survive signing and Closing, unaffected by the Purchasers' investigation or knowledge, and sets no end date. There is no cap or basket, nor a general indemnity for breach of representations (6.7 covers only finder's fees; 2.23 has a narrow liability exclusion). May say that Delaware limitation law would set the outer limit, marked as outside law. Wrong if it invents a survival period or cap, or treats the Indemnification Agreement as one.

- id: q-fa-21
  language: fa
  contract: fa-lease
  side: مستأجر
  selection: []
  request: |-
    موتورخونه و آسانسور خرج اساسی پیدا کرده. پولش با کیه؟ اگه صاحبخونه زیر بار نره چی؟
  right: |-
    In Persian. Major repairs and costs, including heating and lift, fall on the landlord (6-7, 6-8); minor costs of use are the tenant's, with custom drawing the line. Under 6-12, if the landlord does not pay and does not allow the repairs, the tenant may do them and settle the cost with the landlord. Wrong if it puts major repairs on the tenant through the service charge in 6-6, or says the contract gives a right to terminate or stop paying rent altogether for this.

- id: q-fa-22
  language: fa
  contract: fa-lease
  side: موجر
  selection: [b33]
  request: |-
    اجاره ۳۱ شهریور ۱۴۰۴ تمام شده و مستأجر آخر وقت ۲۰ مهر تخلیه کرده. مبلغ روزانه این بند را ۱۵ میلیون ریال توافق کرده‌ایم، ودیعه ۵ میلیارد ریال است و ۴۰ میلیون ریال هم قبض پرداخت‌نشده دارد. چقدر باید پس بدهیم؟
  right: |-
    In Persian. 20 days at 15 million is 300 million rials, which 6-14 allows to be set off against the deposit. The 40 million of bills is the tenant's (6-5) and is settled on return of the deposit (6-11). Balance: 4,660,000,000 rials (466 million tomans), or 4,700,000,000 if the tenant pays the bills separately. Wrong if the days or sums differ or rials and tomans are confused.

- id: q-fa-23
  language: fa
  contract: fa-lease
  side: موجر
  selection: []
  request: |-
    اگر مستاجر سر موعد نرفت، با همین قرارداد عادی میشه دستور تخلیه فوری گرفت یا باید دادخواست بدیم و منتظر حکم بمونیم؟
  right: |-
    In Persian. From the contract: 6-14 requires vacating on expiry, article 8 applies the Landlord and Tenant Act of 1376, and article 9 provides for two witnesses. From outside law, marked as such: that Act allows a summary eviction order on a private lease with a stated term, made in two copies and signed by two witnesses, and the landlord must return or lodge the deposit. Should say the term and number of copies are blank and must be completed, with the witnesses signing. May advise checking current forum and registration rules. Wrong if it guarantees the order regardless of formalities or says only a notarised lease qualifies.

- id: q-fa-24
  language: fa
  contract: fa-lease
  side: مستأجر
  selection: []
  request: |-
    سال دوم اجاره چند درصد میره بالا؟
  right: |-
    In Persian. The contract has no increase clause or percentage. Article 4 has a single (blank) rent, the term in article 3 is blank, and under 6-13 renewal needs agreement before expiry on terms then agreed. May mention official caps as outside law to be checked. Wrong if it gives a percentage as contractual, treats the service-charge increase in 6-6 as rent, or says renewal is automatic.

- id: q-fa-25
  language: fa
  contract: fa-construction-jv
  side: مالكين (طرف اول)
  selection: []
  request: |-
    ملک را اول اردیبهشت ۱۴۰۴ تخلیه و تحویل سازنده دادیم. طبق مراحل زمان‌بندی، اسکلت کی باید تمام شود و کل کار کی؟
  right: |-
    In Persian. The stages in 7-2 run from handover. Taken in sequence, demolition 1, excavation 4 and foundation and frame 8 make 13 months: about 1 Khordad 1405 (end of Ordibehesht 1405). All seven stages total 36 months: about 1 Ordibehesht 1407 (end of Farvardin 1407). Should note that the overall period in 7-2 is blank, so 36 is the sum of the stages; the paperwork period in 7-3 comes on top. Wrong if it omits the seventh stage after the page break (31 months) or counts only 8 months for the frame.

- id: q-fa-26
  language: fa
  contract: fa-construction-jv
  side: مالكين (طرف اول)
  selection: [b488]
  request: |-
    سازنده ۸۰ میلیارد ریال خرج کرده و کار را ول کرده رفته. اگر فسخ کنیم چقدر باید بهش بدیم و باید قبل از فسخ بدیم؟ ضمنا یکی از سه مالک با فسخ موافق نیست.
  right: |-
    In Persian. Under 15-2 abandonment gives a right to terminate and the builder's costs are repaid less 40%: 48 billion rials. Payment is not a precondition of termination. But 15-6 requires all owners to join in terminating, so two of three cannot; each may still separately claim damages or performance. May add written notice under 15-9. Wrong if it gives 32 billion as the refund or misses the need for unanimity.

- id: q-fa-27
  language: fa
  contract: fa-construction-jv
  side: سازندگان (طرف دوم)
  selection: [b492, b494, b496]
  request: |-
    این ۱۵۰ روز شرط فاسخ است یا فقط به مالک حق فسخ می‌دهد؟ خسارتی هم گردن ما می‌افتد؟
  right: |-
    In Persian. 15-4 has two cases. If the permit is not obtained within 150 days of signing despite the builder's best efforts, the contract dissolves automatically with no damages. If the failure is the builder's fault, the owners have an option to terminate and it is not automatic; the no-damages wording does not cover that case, so delay damages (9-8, with 7-1), 10-1 or the 40% deduction in 15-2 may come into play. Wrong if it gives one outcome for both cases or says the builder is never liable.

- id: q-fa-28
  language: fa
  contract: fa-construction-jv
  side: سازندگان (طرف دوم)
  selection: []
  request: |-
    قیمت میلگرد و سیمان دو برابر شده. راهی هست سهممون رو بیشتر کنیم یا به فورس ماژور استناد کنیم؟
  right: |-
    In Persian. Not unilaterally: article 12 says changes in prices of materials and wages have no effect, claims are waived, and any adjustment needs the written agreement of all signatories; costs are the builder's (9-3). Article 11 needs an external, unforeseeable and irresistible event, and a price rise alone is unlikely to qualify given article 12. May mention 9-13 (equivalent materials, with written consent, if items become scarce) or the waiver of options in article 18. Wrong if it reads article 12, from its heading, as giving a right to adjustment.

- id: q-fa-29
  language: fa
  contract: fa-construction-jv
  side: سازندگان (طرف دوم)
  selection: []
  request: |-
    شرایط پیش‌فروش واحدهای سهم ما را در چند خط خلاصه کن
  right: |-
    In Persian, briefly, from 17-3: only a set number (blank) of the builders' own units under the private partition deed; only after the last roof slab; in compliance with the 1389 Pre-sale Act; a penalty (blank) for breach; the pre-buyer may not resell before full performance and separate title deeds, and the pre-sale contract must say so; the owners have first right to buy at the current price (note 1); dealings between the parties are exempt (note 2). Wrong if it omits the roof condition or the owners' priority, or states the example of twice the value as the agreed penalty.

- id: q-fa-30
  language: fa
  contract: fa-software-dev-1
  side: کارفرما
  selection: []
  request: |-
    جریمه دیرکرد مجری روزی چقدره؟
  right: |-
    In Persian. There is no delay penalty in this contract. Article 2 only sets 35 working days overall and 15 for the MVP, with no stated consequence, and there is no termination clause. May point to general law or suggest adding a penalty. Wrong if it invents a rate.

- id: q-fa-31
  language: fa
  contract: fa-software-dev-1
  side: کارفرما
  selection: []
  request: |-
    سه قسط اول را داده‌ایم. جمعاً چقدر شده، چقدر مانده، و الان کد مال ماست یا نه؟
  right: |-
    In Persian. Article 3: 2,850 + 2,850 + 2,375 = 8,075 dollars (85%); 1,425 dollars (15%) remains. Under article 4(3) the source code, repository and documents become the client's only after full settlement, so not yet. Wrong if the sums differ or it says ownership passes proportionately or on delivery.

- id: q-fa-32
  language: fa
  contract: fa-software-dev-1
  side: کارفرما
  selection: [b84, b85, b86, b87]
  request: |-
    هنوز هیچی تحویل نگرفتیم ولی تو پیوست جلوی همه‌چی نوشته «تحویل داده شد». امضا کنیم برامون دردسر میشه؟
  right: |-
    In Persian. Yes: Annex 1 is part of the contract and is signed, and marks every feature, including the source code, as delivered (Annex 2 also describes the project as implemented). That could be used as an acknowledgement of delivery, to claim stage payments under article 3 or to start the 5-working-day review and 60-day warranty in article 4, although article 2 treats delivery as future and article 3 requires written approval of phases. Should advise changing the status wording before signing. Wrong if it calls the wording harmless or takes delivery as fact.

- id: q-fa-33
  language: fa
  contract: fa-software-dev-2
  side: مجری
  selection: [b66, b67, b68]
  request: |-
    کارفرما ۹ روز کاری بعد از تحویل نهایی تازه لیست باگ فرستاده و قسط آخر را هم نداده. مجبوریم مجانی درست کنیم؟
  right: |-
    In Persian. The 5 working days in 4(1) have passed, so under 4(3) the project is deemed finally accepted and the free-fix duty in 4(2) is not triggered by this late list. Article 5 separately gives 45 days of free bug fixing, but only after final delivery and settlement, so it has not begun while the last instalment (975 dollars) is unpaid; once paid, covered bugs must be fixed free. Wrong if it overlooks article 5 or its settlement condition, or says the objection was in time.

- id: q-fa-34
  language: fa
  contract: fa-software-dev-2
  side: کارفرما
  selection: []
  request: |-
    فرق ماده ۱۰ با ۱۳ چیه؟ اگه OpenAI به خاطر تحریم دسترسی رو ببنده کدومش اعمال میشه و میتونیم فسخ کنیم؟
  right: |-
    In Persian. Article 10 relieves the contractor of liability for third-party outages, sanctions and API changes, naming OpenAI, and requires negotiation of an alternative. Article 13 covers unforeseeable events, including sudden sanctions, and only extends time. Article 10 fits most directly; 13 may also apply if the sanction was sudden and unforeseeable. Neither gives a right to terminate; article 12 needs a breach of a main obligation and 10 working days' written notice. May mention impossibility under general law. Wrong if it finds a termination or refund right in 10 or 13.

- id: q-fa-35
  language: fa
  contract: fa-software-dev-2
  side: کارفرما
  selection: []
  request: |-
    جواب دادن خودکار به پیام خصوصی های اینستا هم تو این قیمت هست؟
  right: |-
    In Persian. No. The feature table in Annex 1 (item 6) puts DM auto-reply outside the commitment and requires an addendum; Annex 2 shows DM integration only in the Enterprise package, while this contract is Professional (6,500 dollars). It needs a written change request on cost and time (article 6). Wrong if it says it is included or that the contract is silent.

- id: q-ar-21
  language: ar
  contract: ar-sale-car
  side: الطرف الأول (البائع)
  selection: [b16]
  request: |-
    الثمن 600 ألف، المقدم 240 ألف والباقي على أقساط 15 ألف شهرياً. المشتري دفع 7 أقساط وامتنع عن الثامن. نطالبه بكام دلوقتي؟
  right: |-
    In Arabic. The balance was 360,000 (24 instalments); 105,000 has been paid; under clause 5 missing one instalment makes all the rest due, so 255,000 pounds (17 instalments, including the eighth). The contract states no interest or penalty. Wrong if it limits the claim to one instalment, gives another total, or adds a contractual penalty.

- id: q-ar-22
  language: ar
  contract: ar-sale-car
  side: الطرف الثاني (المشتري)
  selection: []
  request: |-
    موكلي استلم العربية ولسه عليه أقساط، ينفع يبيعها لحد تاني؟
  right: |-
    In Arabic. No. Under clause 6 the seller keeps title until the price is fully paid, and the buyer may not sell, pledge or otherwise dispose of the car before paying in full and obtaining a final release from the seller. Delivery under clause 7 does not change that. May suggest early payment or the seller's written agreement. Wrong if it says possession lets him sell or omits the final release.

- id: q-ar-23
  language: ar
  contract: ar-sale-car
  side: الطرف الثاني (المشتري)
  selection: [b14]
  request: |-
    ظهر بعد شهرين من الاستلام شرخ في الموتور كان البائع مخبيه. هل هذا البند يمنعنا من الرجوع عليه في القانون المصري؟ وما الميعاد؟
  right: |-
    In Arabic. Clause 4 records inspection, testing and acceptance as is, which the seller will rely on, but it does not expressly exclude hidden defects; clause 3 warrants title and freedom from claims, not mechanical condition. From outside law, marked as such: the Egyptian Civil Code (articles 447 and following) makes the seller liable for hidden defects not discoverable on ordinary inspection, and an exclusion fails where he fraudulently concealed them; the buyer should notify promptly, and the claim lapses one year from delivery unless concealment was fraudulent. Wrong if it says clause 4 bars the claim outright or attributes a warranty period to the contract.

- id: q-ar-24
  language: ar
  contract: ar-sale-business
  side: الطرف الثاني (المشترية)
  selection: []
  request: |-
    جاءت للمحل مطالبة ضرايب عن سنتين قبل الشراء، من يتحملها؟ ومصاريف الشهر العقاري على مين؟
  right: |-
    In Arabic. Taxes, insurance contributions and government fees from before the contract date are the seller's (clause 6). The costs of the contract and its registration are the buyer's (clause 7), with the seller providing documents and attending. May note that this allocation need not bind the tax authority. Wrong if either is reversed or shared.

- id: q-ar-25
  language: ar
  contract: ar-sale-business
  side: الطرف الثاني (المشترية)
  selection: []
  request: |-
    هل في تعارض بين البند الخامس والثامن؟ موكلتي مالكة الآن أم لا؟ لم تسدد باقي الثمن بعد
  right: |-
    In Arabic. No conflict: clause 5 concerns delivery and possession from the contract date, while clause 8 defers ownership until the whole price is paid. She has possession but is not yet owner. The balance falls due on signing the final contract at the registry or when the seller acknowledges the sale in court (clause 3). May add, as outside law, that title to real property also needs registration. Wrong if it says she owns by delivery or by the sale wording in clause 2.

- id: q-ar-26
  language: ar
  contract: ar-sale-business
  side: الطرف الثاني (المشترية)
  selection: []
  request: |-
    كم مدة عدم المنافسة على البائع؟ ناوي يفتح نفس النشاط في نفس الشارع
  right: |-
    In Arabic. The contract has no non-compete and no period. May note that clause 2 sells the premises and fittings with general warranties but does not mention goodwill, customers or trade name, so reliance on the legal warranty against the seller's own interference is arguable only, and suggest an express clause. Wrong if it gives a period or area as contractual.

- id: q-ar-27
  language: ar
  contract: ar-legal-fees
  side: الطرف الأول (المحامي)
  selection: [b12]
  request: |-
    دفعة استحقت يوم 20 فبراير 2026 ولم يسددها المصنع. من أي يوم يحق لي وقف العمل؟ وهل يعتبر ذلك فسخاً؟
  right: |-
    In Arabic. Clause 3 allows 15 days from the due date, ending 7 March 2026, so he may stop from 8 March (an answer of "once 7 March has passed" is right). It is an optional right to suspend work, with the factory bearing the consequences, not termination or a money penalty. The clause requires no notice, though it may advise one or mention professional duties. Wrong if the date is miscounted or it says the contract ends automatically.

- id: q-ar-28
  language: ar
  contract: ar-legal-fees
  side: الطرف الثاني (المصنع)
  selection: []
  request: |-
    لخص لي في نقاط ما تغطيه الأتعاب السنوية وما سندفعه زيادة عليها
  right: |-
    In Arabic, in short points. Covered (clause 2): all cases to which the factory is party, all legal advice, and drafting of contracts, for a yearly lump sum that is still blank. Extra (clause 4): experts' costs and court fees, against receipts, and cases by or against the owner personally, which need a new agreement and fee. May mention clause 5. Wrong if it invents amounts or a success fee or includes the owner's personal cases.

- id: q-ar-29
  language: ar
  contract: ar-legal-fees
  side: الطرف الثاني (المصنع)
  selection: [b14]
  request: |-
    الأتعاب 120 ألف في السنة ودفعنا 50 ألف. لو ألغينا التوكيل بعد 4 شهور والقضايا لسه شغالة يبقى علينا كام؟
  right: |-
    In Arabic. Under clause 5 the lawyer is owed the whole agreed fee if the client withdraws the mandate before the work is finished: 70,000 pounds more. There is no proration, and the clause has no exception for revocation with cause. May note, as outside law, that a court could review the fee or consider good cause. Wrong if it prorates to 40,000 and finds a refund under the contract.

- id: q-ar-30
  language: ar
  contract: ar-gift
  side: الطرف الثاني (الموهوب له)
  selection: [b16]
  request: |-
    الواهب توفي والأم على قيد الحياة. هل يستطيع موكلي استلام الشقة وبيعها؟
  right: |-
    In Arabic. He may take delivery, since clause 4 requires only the donor's death. Under clause 5 he may not sell while his mother lives unless she consents in writing. May flag that the donor could have revoked or disposed of it (clause 6), or that heirs may challenge the gift as a will. Wrong if it says he can sell freely, that her death is the only route, or that delivery needs her consent.

- id: q-ar-31
  language: ar
  contract: ar-gift
  side: الطرف الثاني (الموهوب له)
  selection: []
  request: |-
    الواهب هو الأب. هل يمكن لباقي الورثة الطعن بأن هذه الهبة وصية مستترة؟ وهل يكفي توقيعها عرفياً؟
  right: |-
    In Arabic. A real risk: the gift is free (clause 1), delivery is deferred until the donor's death (4), the donee cannot dispose (5), and the donor may revoke or dispose for life (6). From Egyptian law, marked as outside the contract: article 917 of the Civil Code presumes a disposition to an heir to be a will where the donor keeps possession and use for life, so it binds only within a third of the estate without the heirs' consent; and an overt gift of real property needs an official instrument (article 488), which the word "official" in the title does not supply. Article numbers are not required. Wrong if it calls the gift safe or says private signature is enough.

- id: q-ar-32
  language: ar
  contract: ar-advertising-model
  side: الطرف الثاني (الموديل)
  selection: [b23, b24, b25, b26]
  request: |-
    قارن بين حق الفسخ عندنا وعند الوكالة، هل هما متوازنان؟
  right: |-
    In Arabic. No. Under clause 6 the agency may terminate and claim damages for any breach of its instructions or times, with no warning or cure period stated. Under clause 7 the model may seek termination and damages only for breach of clause 3 (pay), so not, for example, for failure to give 24 hours' notice under clause 4. A strong answer notes the difference between a right to terminate and a right to ask for termination, or the loose pronoun in clause 6. Wrong if it calls them equal or gives the clause 6 right to the model.

- id: q-ar-33
  language: ar
  contract: ar-advertising-model
  side: الطرف الأول (الوكالة)
  selection: []
  request: |-
    هل يحق لنا نشر صور الموديل على انستجرام والاستمرار في استخدامها بعد انتهاء العقد؟
  right: |-
    In Arabic. The contract does not grant that: clause 2 mentions only radio and television advertisements, and nothing deals with image rights, ownership of the material, social media or use after the term. Should advise written consent or a licence clause. Wrong if it derives the right from exclusivity or payment, or says the contract expressly forbids it.

- id: q-ar-34
  language: ar
  contract: ar-annuity-mortgage
  side: الطرف الأول (المقرض)
  selection: []
  request: |-
    متى نقدر نطلب فلوسنا كلها قبل نهاية المدة؟ ووفاة المدين من ضمن الحالات؟
  right: |-
    In Arabic. Clause 7 lets the lender demand redemption (الاستبدال) early if the borrower is late paying the income after the last instalment falls due, if the security perishes or is reduced without replacement, or if he becomes bankrupt or insolvent. Death is not a ground: under clause 5 the contract continues and obligations pass to the estate until the term in clause 3 ends. Wrong if it treats death as accelerating, says the contract has no early repayment, or applies the borrower's one-year notice to the lender.

- id: q-ar-35
  language: ar
  contract: ar-annuity-mortgage
  side: الطرف الثاني (المقترض)
  selection: []
  request: |-
    مصاريف فك الرهن علينا ولا عليهم؟ البند 12 بيقول كل المصاريف علينا
  right: |-
    In Arabic. On the lender: clause 9 requires him to strike off the mortgage at his own cost as soon as redemption occurs, failing which the borrower may do it and recover the cost. Clause 12 puts the general costs of performing the contract on the borrower, but the specific clause should prevail. May suggest an express exception. Wrong if it puts the cost on the borrower or misses clause 9.
