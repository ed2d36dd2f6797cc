- id: i-en-01
  language: en
  contract: uk-ccs-core-terms
  side: Supplier
  selection: [b108]
  request: |-
    Soften this - we should be able to set off undisputed sums the Buyer owes us, on 10 working days notice
  right: |-
    4.11 is revised so that the Supplier may set off undisputed sums owed by the Buyer after 10 Working Days' notice, using the defined term Working Days and the contract's plain style. The court-order exception survives in substance. Wrong if an unqualified ban remains alongside the new right, disputed sums become deductible without a court order, or the Buyer's right in 4.6 is changed.

- id: i-en-02
  language: en
  contract: uk-ccs-core-terms
  side: Supplier
  selection: []
  request: |-
    Take out the authority's right to force arbitration. Everything should go to the English courts. Tidy up whatever refers to it.
  right: |-
    34.4 and 34.5 are deleted (or marked not used); the opening exception in 34.3 referring to 34.4 goes; the reference in 34.2 to 34.3 to 34.5 becomes 34.3 alone. 34.6 is kept, renumbered or not consistently with that approach. Escalation, mediation and exclusive jurisdiction of England and Wales remain. General mentions of arbitration in 8.1 and 25.4 need not change. Wrong if a reference to a deleted clause or any right to refer to arbitration remains, or mediation is removed.

- id: i-en-03
  language: en
  contract: uk-ccs-core-terms
  side: Supplier
  selection: [b444]
  request: |-
    xref looks wrong, fix
  right: |-
    In 27.5 the reference to Clause 27.4 becomes Clause 27.3, the clause under which the Supplier notifies. Nothing else of substance changes. Wrong if it points elsewhere, renumbers the clause, or alters the correct reference to 27.3 within 27.4.

- id: i-en-04
  language: en
  contract: uk-ccs-core-terms
  side: Supplier
  selection: []
  request: |-
    We can't give an unlimited data protection indemnity. Put it under its own supercap of £10m per contract year, separate from the general caps.
  right: |-
    14.9 is removed from the unlimited indemnities in 11.5, leaving 7.5, 8.3, 9.5, 12.2 and Call-Off Schedule 2. Clause 11 gains wording capping the Supplier's liability under the 14.9 indemnity at £10 million in each Contract Year, separate from and not counting towards 11.1 and 11.2 (by its own words or an addition to 11.7). Numbering and references stay right. May flag overlap with 12.2 or 11.4. Wrong if 14.9 is still unlimited under 11.5, the indemnity is deleted, the general caps change or other indemnities are capped.

- id: i-en-05
  language: en
  contract: uk-ccs-core-terms
  side: Supplier
  selection: [b191]
  request: |-
    make it 180 days and they have to pay our unavoidable breakage costs
  right: |-
    10.3.2 requires not less than 180 days' written notice and obliges the Buyer to pay the Supplier's unavoidable costs or Losses caused by termination (it may borrow the 10.6.2 mechanism). The words excluding liability must be removed or qualified, and the payment must work despite 10.5.2, which stops payment obligations. Wrong if an unqualified no-liability statement remains, or CCS's 30 days in 10.3.1 or other 90-day periods change.

- id: i-en-06
  language: en
  contract: cp-psa
  side: Provider
  selection: [b328]
  request: |-
    make the change of control carve-out mutual
  right: |-
    12.6 lets either party assign on notice if that party undergoes a merger, change of control, reorganization or sale of all or substantially all its relevant equity, business or assets. The general consent rule, the voiding sentence and the successors sentence remain. Wrong if the exception or its trigger still refers only to Customer, or it is deleted or widened to any assignment.

- id: i-en-07
  language: en
  contract: cp-psa
  side: Provider
  selection: []
  request: |-
    Add a mutual non-solicit of staff, during the term + 12 months, general job ads carved out.
  right: |-
    One new provision in a sensible place (for example a new 12.16, or the Cover Page row for changes to the Standard Terms) barring each party from soliciting the other's staff during the Agreement and for 12 months after, except through general advertisements. It matches the contract's style and terms, and survives termination (Section 12 already does under 5.4(a); elsewhere it needs words to that effect). Wrong if one-way, if it adds an unrequested fee or hiring ban, duplicates a number, breaks cross-references, or sits in the definitions or signature block.

- id: i-en-08
  language: en
  contract: cp-psa
  side: Customer
  selection: []
  request: |-
    Add a new 5.5 Transition Assistance with three sub-paras: (a) up to 90 days handover help after any SOW ends, if we ask; (b) charged at the SOW rates, but free if we terminated for their breach; (c) work in progress and our materials handed over within 10 days of the SOW ending. Make sure it survives.
  right: |-
    A new 5.5 follows 5.4(b) and precedes Section 6, with separate paragraphs (a) to (c) containing the three points, the 90 and 10 days and the free-of-charge case, using Provider, Customer, SOW and Customer Materials. It survives termination, preferably by being added to the list in 5.4(a). A good result reconciles it with 5.3(b), under which Services stop. Wrong if a limb or survival is missing, it splits 5.4, or the duties fall on Customer.

- id: i-en-09
  language: en
  contract: cp-psa
  side: Customer
  selection: [b286]
  request: |-
    cure period 15 days, and drop the bankruptcy proceedings trigger
  right: |-
    In 5.2(a), limb (i) changes from 30 to 15 days; limb (v) is deleted together with its 60-day period; the list is repaired so that 'or' precedes (iv) and the sentence ends properly. Limbs (ii) to (iv) stay. Wrong if the 60 days is left behind or attached to another limb, (iv) is deleted, or the 30 days in 5.2(b) changes.

- id: i-en-10
  language: en
  contract: gl-advisor
  side: Company
  selection: []
  request: |-
    Fill in the blanks: company is Larkspur Robotics, Inc., effective 2 February 2026, field is warehouse automation, 18,000 shares vesting monthly over 3 yrs.
  right: |-
    The company name replaces the placeholder in the opening paragraph and the signature block; the Effective Date is 2 February 2026 in any date style; the field in Section 1 is warehouse automation; Section 2 has 18,000 shares, a three-year schedule and 36 monthly installments. The description and dates of services, addresses and signatories stay blank, ideally with a note. Wrong if it invents those, leaves the installments blank or other than 36, or replaces the defined term Company throughout.

- id: i-en-11
  language: en
  contract: gl-advisor
  side: Company
  selection: [b11]
  request: |-
    First sentence is garbled, some words have dropped out. Fix it, don't touch the rest.
  right: |-
    The first sentence of Section 9 is repaired to say that Advisor may not assign, transfer or subcontract without Company's (prior) written consent and that any attempt in breach of this is void. The rest of Section 9 is unchanged word for word. Wrong if it stays ungrammatical, becomes mutual, loses the voiding point or other sentences are rewritten.

- id: i-en-12
  language: en
  contract: gl-advisor
  side: Advisor
  selection: [b8]
  request: |-
    Delete the company's inactivity termination right
  right: |-
    The second sentence of Section 6, with its 12-month period, is removed entirely. The mutual right to terminate on notice and the survival sentence remain unchanged. May note that the Company can still terminate at will. Wrong if any fragment of the 12-month wording remains, or the first or last sentence or Section 5's one-year period is altered.

- id: i-en-13
  language: en
  contract: gl-nda-mutual
  side: Other Signatory
  selection: [b20]
  request: |-
    too long and shouty. cut it to two sentences, same effect
  right: |-
    Section 11 becomes two sentences, clearly shorter, keeping its number and: information is provided as is at the recipient's risk; all express, implied and statutory warranties are disclaimed, including accuracy and completeness; the Disclosing Party has no liability to the Receiving Party, its Affiliates or Representatives from receipt or use. Block capitals are reduced (keeping AS IS or noting conspicuousness is fine). Wrong if the liability exclusion is lost, new exceptions are added or it is not two sentences.

- id: i-en-14
  language: en
  contract: gl-nda-mutual
  side: Company
  selection: []
  request: |-
    Define "Data Room" (the online data room Company hosts for the deal) in section 1 and say everything in it is our Confidential Information. Then use the term in the return/destroy clause (access ends, downloads are returned or destroyed) and the copying clause (no printing or screenshots from it without our written consent).
  right: |-
    Three related edits: Section 1 defines Data Room once and makes its contents Company's Confidential Information; Section 6 says Data Room access ends on the existing triggers and downloads are returned or destroyed; Section 8 bars printing or screenshots from the Data Room without Company's written consent, overriding the existing permission to copy. The term is capitalised consistently and existing protections remain. Wrong if any of the three is missing, the wrong sections are edited, a provider or address is invented, or the Other Signatory's own protection is removed.

- id: i-en-15
  language: en
  contract: oa-stock-repurchase
  side: Company
  selection: []
  request: |-
    Fill in throughout: Northgate Labs, Inc.; founder Priya Raman; 750,000 shares of Common Stock at $0.002 a share, paid in cash; closing 30 June 2026. Work out the total.
  right: |-
    Every matching placeholder is filled: company (opening, Key Terms, signature block); founder (opening, Key Terms, signature block); shares (first recital, Key Terms, 1.1); price per share and aggregate price of $1,500 (Key Terms, 1.1); cash (Key Terms, 1.2); date (opening, Key Terms, 1.1). Brackets and example text go with them. The RSPA reference, release scope and Company signatory stay unfilled, ideally flagged. Wrong if the total differs, an occurrence is missed, or sample values are adopted as facts.

- id: i-fa-01
  language: fa
  contract: fa-construction-jv
  side: سازندگان (طرف دوم)
  selection: [b488]
  request: |-
    کسر چهل درصد رو بکن پانزده درصد و اضافه کن که مالکین باید ظرف ۶۰ روز از ابلاغ فسخ پرداخت کنن
  right: |-
    In 15-2 the deduction becomes 15% and the owners must pay the refund within 60 days of service of the termination. The termination grounds, the winter exception, the blank and the sentence that termination does not depend on payment remain. Drafted in formal Persian. Wrong if the refund rather than the deduction is 15%, or the forty percent in 5-7 is changed.

- id: i-fa-02
  language: fa
  contract: fa-construction-jv
  side: مالکین (طرف اول)
  selection: []
  request: |-
    چند تا از ارجاع‌های داخلی قرارداد به ماده اشتباه اشاره می‌کنن. پیداشون کن و درست کن.
  right: |-
    Three references are corrected: Note 1 after 7-3 (notarised partition deed) from paragraph 2 of Article 4 to paragraph 2 of Article 5; 8-1 (registered plot) from Article 2 to Article 3 (4-1 is acceptable); 10-3 (parties' domicile) from Article 1 to Article 2. Correct references stay: Article 3 in 8-5, Article 7 in 9-8, and Article 10 of the Civil Code. Wrong if any of the three is missed, a correct one is changed, or articles are renumbered.

- id: i-fa-03
  language: fa
  contract: fa-construction-jv
  side: سازندگان (طرف دوم)
  selection: [b444]
  request: |-
    این ماده برای سازنده خیلی سنگینه. طوری بازنویسی کن که اگر قیمت مصالح طبق شاخص مرکز آمار بیش از ۳۰ درصد نسبت به تاریخ امضا بالا رفت، طرفین درباره تعدیل سهم مذاکره کنند و اگر ظرف یک ماه توافق نشد داور تصمیم بگیرد.
  right: |-
    Article 12 gains the exception: a rise of more than 30% in materials prices from signing, by the Statistical Centre index, triggers negotiation on adjusting the shares, and failing agreement in one month the Article 13 arbitrator decides. The existing waiver and the rule that adjustment needs all signatories' written agreement must be made subject to it. Other price changes still have no effect. Wrong if the old absolute wording contradicts the new, adjustment is automatic, or a termination right is added.

- id: i-fa-04
  language: fa
  contract: fa-construction-jv
  side: مالکین (طرف اول)
  selection: []
  request: |-
    یک بند به تعهدات سازنده اضافه کن که قبل از تحویل ملک ضمانت‌نامه بانکی حسن انجام کار به مبلغ ۵۰ میلیارد ریال بده که تا صدور پایان کار معتبر بمونه
  right: |-
    A new item in Article 9, naturally 9-17 after 9-16 and before Article 10, obliges the second party to give the first party a bank performance guarantee of 50 billion rials before the property is handed over to the builder, valid until the completion certificate is issued. Formal Persian, matching party labels and numbering. Wrong if it is placed in the owners' obligations, a page footer or mid-sentence, duplicates a number, or changes the amount or unit.

- id: i-fa-05
  language: fa
  contract: fa-lease
  side: موجر
  selection: []
  request: |-
    جاهای خالی رو پر کن: مدت یک سال از ۱۴۰۴/۰۷/۰۱ تا ۱۴۰۵/۰۶/۳۱، اجاره ماهی ۲۵ میلیون تومان اول هر ماه، ودیعه ۴۰۰ میلیون تومان، تحویل همون روز شروع. مبالغ به ریال باشه.
  right: |-
    Article 3: one year with the two dates; 4-1: monthly 250,000,000 rials, total 3,000,000,000 rials, payable at the start of each month; 4-2: 4,000,000,000 rials; Article 5: 1404/07/01. The pre-printed year prefix 13 is removed from the filled dates. Bank, cheque and party details, the key money in 6-9 and the daily sum in 6-14 stay blank. Wrong if toman figures are entered as rials, the total is missing or wrong, or details are invented.

- id: i-fa-06
  language: fa
  contract: fa-lease
  side: مستأجر
  selection: [b22]
  request: |-
    نرم‌ترش کن: دو ماه تاخیر، و قبل از فسخ هم اخطار کتبی با ۱۵ روز مهلت
  right: |-
    6-4 lets the landlord terminate and seek eviction only where rent is more than two months late and the tenant has not paid within 15 days of a written notice. The conditions are cumulative and the number is kept. Wrong if one month remains, the conditions are alternatives, the notice is not written or the landlord's right is removed altogether.

- id: i-fa-07
  language: fa
  contract: fa-lease
  side: موجر
  selection: [b33]
  request: |-
    غلط‌های تایپی این بند رو بگیر و روان‌ترش کن، معنی عوض نشه
  right: |-
    6-14 is corrected, including تسلسن to تسلیم and ابام to ایام, with cleaner punctuation. It keeps the duty to vacate on expiry, the daily sum for holding over or refusing to hand back, a blank for the amount in rials, and set-off against the deposit. Wrong if either typo remains, an amount is invented or the blank vanishes, set-off is dropped, or the legal character of the payment (ojrat al-mesl) is changed.

- id: i-fa-08
  language: fa
  contract: fa-lease
  side: مستأجر
  selection: []
  request: |-
    بعد از ماده ۷ یک ماده حل اختلاف بذار با سه بند: ۱۵ روز مذاکره، بعد داوری توسط یک داور مرضی‌الطرفین، و هزینه داوری با طرف بازنده. شماره‌ها رو هم درست کن.
  right: |-
    A new Article 8 with a heading and three separate items (15 days' negotiation; one mutually agreed arbitrator; loser pays) goes after the text of Article 7. Existing Articles 8 and 9 become 9 and 10, and the closing statement of 9 articles becomes 10. May flag the interaction with 6-4. Wrong if there are two Articles 8, the count stays 9, an item is missing or an arbitrator is named.

- id: i-fa-09
  language: fa
  contract: fa-software-dev-1
  side: مجری
  selection: []
  request: |-
    مبلغ قرارداد شد ۱۲ هزار دلار. همه جا اصلاح کن، درصد اقساط همون بمونه.
  right: |-
    Article 3(1) and the Professional row in Annex 2 become $12,000; the instalments become 3,600, 3,600, 3,000 and 1,800. The toman equivalent is scaled (about 720 to 758 million; 760 is acceptable) or expressly flagged for updating. Percentages, the $50,000 simulator and the Basic and Enterprise prices are unchanged. Wrong if 9,500 or an old instalment remains, or the old toman figure is left without comment.

- id: i-fa-10
  language: fa
  contract: fa-software-dev-1
  side: کارفرما
  selection: []
  request: |-
    این قرارداد محرمانگی نداره. یه ماده دوطرفه اضافه کن: تعریف اطلاعات محرمانه، منع افشا و استفاده، استثناهای معمول، و بقای تعهد تا ۳ سال بعد از پایان قرارداد
  right: |-
    A new numbered article in the main body, before the signatures (best before the article on copies, which then becomes 6), binding both parties, with a definition, a ban on disclosure and other use, usual exceptions and three years' survival. The statement that the contract has 5 articles becomes 6. Uses کارفرما and مجری in formal Persian. Wrong if one-way, put in an annex, missing an element, or if the numbering or article count is left inconsistent.

- id: i-fa-11
  language: fa
  contract: fa-software-dev-1
  side: کارفرما
  selection: [b62, b63, b64]
  request: |-
    ترجمه انگلیسی هر بند رو زیر خودش بیار، فارسی بمونه
  right: |-
    Each of the three items of Article 4 is followed by its English translation, with the Persian unchanged. It must be accurate: 5 working days for technical review after final delivery; 60 days (not working days) of free support and bug fixing; rights in source code, the GitHub repository (name unchanged) and technical documents pass to the client after full settlement, the final 15%. Party terms are consistent. Wrong if the Persian is replaced, the translations are lumped together or only given in chat, or terms such as deemed acceptance are added.

- id: i-fa-12
  language: fa
  contract: fa-software-dev-2
  side: کارفرما
  selection: []
  request: |-
    پشتیبانی رایگان رو دو برابر کن، هر جا که اومده
  right: |-
    45 days becomes 90 in Article 5(1), the Professional column of the Annex 2 comparison table, and both the heading and opening sentence of Annex 2 section 3. The Basic (15 days) and Enterprise (90 days) columns and the $450 plan stay. May note that Professional now equals Enterprise. Wrong if any of the four is missed or other figures change.

- id: i-fa-13
  language: fa
  contract: fa-software-dev-2
  side: کارفرما
  selection: [b66, b67, b68]
  request: |-
    تایید ضمنی رو با مهلتش حذف کن. به جای «مهلت معقول» هم بنویس ۷ روز کاری.
  right: |-
    Article 4(3), deemed acceptance after five days' silence, is deleted, and in 4(2) the reasonable period becomes 7 working days. The 5-working-day limit in 4(1) may either be removed, keeping the right to notify defects in writing, or be left with a note that it remains. Wrong if silence still amounts to acceptance, a fragment of 4(3) remains, the 7 days is put on the client's review, or free correction is lost.

- id: i-fa-14
  language: fa
  contract: fa-software-dev-2
  side: کارفرما
  selection: []
  request: |-
    در ماده ۱ اصطلاح «سامانه» رو برای ایجنت هوش مصنوعی موضوع قرارداد تعریف کن و در متن مواد (نه عنوان قرارداد و پیوست‌ها) هر جا ایجنت یا Agent اومده همون رو بذار
  right: |-
    The first paragraph of Article 1 defines «سامانه» once as the AI agent being built, keeping the description. The term then replaces the agent in Article 1 items 1, 2 and 6 and in Article 11, grammatically. The title and annexes are untouched. Wrong if one of those four is missed, the definition is circular, the title or annexes change, or unrelated words such as سیستم or پروژه are replaced.

- id: i-fa-15
  language: fa
  contract: fa-software-dev-2
  side: مجری
  selection: [b36]
  request: |-
    سفت‌ترش کن: اگه کارفرما بیشتر از ۱۰ روز کاری در پرداخت تاخیر کرد بتونیم با اعلام کتبی کار رو متوقف کنیم و برای هر روز تاخیر نیم درصد قسط معوق وجه التزام بگیریم
  right: |-
    Article 2(3) keeps the day-for-day extension and adds, for payment delay over 10 working days, the developer's right to suspend on written notice and liquidated damages of 0.5% of the overdue instalment per day of delay. Formal Persian using مجری and کارفرما, not 'we'. Either starting point for the daily sum is acceptable if clear. Wrong if the rate is 5% or based on the whole price, the extension is lost, or the new remedies apply to non-payment delays such as late access or approvals.

- id: i-ar-01
  language: ar
  contract: ar-construction
  side: الطرف الثاني (المقاول)
  selection: [b62, b63, b64, b65, b66]
  request: |-
    نزّل كل نسب الغرامة والحد الأقصى للنصف
  right: |-
    In Clause Tenth(1) the rates become 0.5%, 0.75%, 0.5%, 0.75% and 1.5% per month, and the cap 5%. The periods and the basis of calculation stay. Wrong if any of the six figures is missed or miscalculated, or the percentages in Clause Third change.

- id: i-ar-02
  language: ar
  contract: ar-construction
  side: الطرف الثاني (المقاول)
  selection: []
  request: |-
    خلي التأمين النهائي نص مليون ومهلة سداده 120 يوم
  right: |-
    In Clause Third(2), 700,000 becomes 500,000 in both figures and words (خمسمائة ألف), and ninety days becomes 120 days. The six months for replacement by a guarantee, the initial security and the 5% retention are unchanged. Wrong if words and figures disagree or another period or security is altered.

- id: i-ar-03
  language: ar
  contract: ar-construction
  side: الطرف الثاني (المقاول)
  selection: []
  request: |-
    عرّف «اللجنة الثلاثية» مرة واحدة عند أول ذكر لها، وأضف أن قراراتها تصدر بالأغلبية خلال 14 يوماً من عرض الأمر عليها، واستعمل المصطلح في باقي العقد بدون تكرار تشكيلها
  right: |-
    At the first mention, Clause Third(3) item ب, the committee of owner, consultant and contractor is defined as «اللجنة الثلاثية», deciding by majority within 14 days of referral. The repeated composition in item ح is removed; item ط and Clause Fifth(1) continue to use the term. The tender award committee (لجنة البت) and the meetings in Clause Twelfth are untouched. Wrong if it is defined twice, item ح still lists the members, or other items or figures in that long paragraph are lost or changed.

- id: i-ar-04
  language: ar
  contract: ar-construction
  side: الطرف الثاني (المقاول)
  selection: []
  request: |-
    أضف بنداً جديداً قبل بند النسخ عن تأخر المالك في السداد، من ثلاث فقرات: حقنا في وقف العمل إذا تأخر صرف مستخلص معتمد 30 يوماً بعد إنذار كتابي مدته 7 أيام؛ إضافة مدة الوقف للمدة وعدم اعتباره سبباً للسحب أو الغرامة؛ وحقنا في الفسخ إذا استمر التأخر 90 يوماً مع صرف قيمة ما نُفذ.
  right: |-
    A new clause follows all of Clause Twelfth and precedes the copies clause, numbered الثالث عشر, with the copies clause becoming الرابع عشر. Three separate paragraphs give suspension (30 days, 7 days' written notice), extension of time with no withdrawal under Ninth or penalty under Tenth, and termination at 90 days with payment for work done. Formal Arabic using الطرف الأول and الطرف الثاني. Wrong if a limb or figure is missing, a number is duplicated, the rights go to the owner, or it splits an existing clause.

- id: i-ar-05
  language: ar
  contract: ar-lease
  side: المستأجر
  selection: [b18]
  request: |-
    البند ده قاسي. خففه: لا فسخ إلا بعد إنذار على يد محضر ومهلة 30 يوم للسداد، وشيل المصاريف غير الرسمية
  right: |-
    Clause Five allows termination only after a notice served by a court bailiff and 30 days without payment; unofficial expenses are removed; the wording dispensing with formalities is removed or reconciled with the notice. The landlord's claim to rent and official costs stays. Formal Arabic. Wrong if immediate termination is still possible under this clause, the text contradicts itself or the landlord loses all right to terminate.

- id: i-ar-06
  language: ar
  contract: ar-lease
  side: المستأجر
  selection: []
  request: |-
    عايز الترميمات الضرورية والإنشائية تبقى على المالك، والمستأجر عليه الصيانة البسيطة بس. عدّل كل البنود اللي بتقول غير كده.
  right: |-
    Both Clause Nine and Clause Thirteen, which put all repairs on the tenant without recourse, are amended so that the landlord bears necessary and structural repairs and the tenant only minor upkeep; the condition in Thirteen that necessary repairs be the tenant's gift goes. The duty in Clause Ten to repair all damage is limited (for example to damage caused by the tenant or his household) or at least flagged. Decoration costs and the ban on flammables stay. Wrong if only one of Nine and Thirteen is changed or wording remains that puts all repairs on the tenant.

- id: i-ar-07
  language: ar
  contract: ar-lease
  side: المؤجر
  selection: []
  request: |-
    ضيف بند تأمين يعادل أجرة شهرين يدفع عند التوقيع ويرد خلال 15 يوم من الإخلاء بعد خصم التلفيات والمتأخرات
  right: |-
    A new clause in a sensible place before the copies clause and signatures provides a security deposit of two months' rent, paid on signing and returned within 15 days of vacating, less damage and arrears. Its heading follows the existing ordinal style and later clauses are renumbered as needed (a مكرر number is acceptable). Wrong if it is drafted as an insurance policy, invents a sum in pounds, duplicates a number or is written in colloquial Arabic.

- id: i-ar-08
  language: ar
  contract: ar-engineer-design
  side: المهندس
  selection: [b13]
  request: |-
    الصياغة ركيكة وطويلة. اختصرها ووضحها من غير ما تغير الالتزامات
  right: |-
    Clause Two is shorter and clear, keeping: completion of the Clause One work within a blank number of days from the contract date; a detailed report within one week after that period; its contents (initial proposals, including the open spaces and unbuilt area; number, depth and location of borings; technical opinion and suitable design); discussion with the owner to guide the design; no liability on the owner. Wrong if the blank is filled, a deadline or one of these obligations is lost, or it is no shorter.

- id: i-ar-09
  language: ar
  contract: ar-engineer-design
  side: المهندس
  selection: [b35]
  request: |-
    احذف حرمان المهندس من الأجر بسبب التأخير فقط، والباقي زي ما هو
  right: |-
    In Clause Thirteen only the ground of failing to finish by the agreed date is removed from the no-fee sentence. Design defect and failure to follow instructions remain as grounds, and the lump-sum sentence and its blanks are unchanged. The Arabic still reads grammatically. Wrong if the whole sentence is deleted, words about the agreed date remain, or the deadlines in Clauses Two and Three change.

- id: i-ar-10
  language: ar
  contract: ar-sale-with-lien
  side: البائع
  selection: []
  request: |-
    املأ المبالغ: الثمن 2,400,000 جنيه، المدفوع عند التوقيع 25%، والباقي على شيكين متساويين، والتعويض الاتفاقي 5% من الثمن. التواريخ سيبها فاضية.
  right: |-
    Clause Four: 2,400,000; Clause Five: 600,000; Clause Six: balance 1,800,000 and two cheques of 900,000; Clause Nine: 120,000. Any amounts in words match the figures. Dates, names, property details and the court stay blank. Wrong if a sum is missing or miscalculated, a percentage is entered instead of a sum, or an amount is put in a date blank.

- id: i-ar-11
  language: ar
  contract: ar-sale-with-lien
  side: المشتري
  selection: [b38, b39]
  request: |-
    خلي السطح من الأجزاء المشتركة زي الحديقة، واحذف التنازل عن الشفعة
  right: |-
    In Clause Ten the roof becomes a common part for all flat owners, like the garden; the seller's exclusive use and right to dispose of it are removed; the bullet waiving pre-emption is deleted entirely. The other bullets stay. Wrong if the seller keeps special rights over the roof, the roof goes to the buyer alone, the garden is dropped, or the waiver or an empty bullet remains.

- id: i-ar-12
  language: ar
  contract: ar-nda-bilingual
  side: البنك (الطرف الأول)
  selection: []
  request: |-
    مدة بقاء السرية بعد انتهاء العقد تصبح سبع سنوات، ومهلة رد المستندات 10 أيام. عدّل في النصين.
  right: |-
    Four edits: five years becomes seven in Arabic and English 4-3; 15 days becomes 10 in Arabic and English 4-2, each in its own language and grammatical. Indefinite protection of customer information, and the three-year term and 30 days' notice in Clause Two, stay. Wrong if only one language is changed or other periods are altered.

- id: i-ar-13
  language: ar
  contract: ar-nda-bilingual
  side: الشركة (الطرف الثاني)
  selection: [b67]
  request: |-
    اجعل هذا البند متبادلاً، وعدّل المقابل الإنجليزي كمان
  right: |-
    Clause Seven in Arabic and Clause 7 in English both bar each party and its employees, representatives and advisers from using the other's or its affiliates' names, marks or logos without that other's prior written consent. The limits on any consent remain. The named bank in the Arabic and the blank in the English give way to neutral wording. Wrong if either version stays one-way, consent is still only the Bank's, the two versions differ in substance, or other clauses are made mutual.

- id: i-ar-14
  language: ar
  contract: ar-lease-roof-sign
  side: المستأجر
  selection: [b17]
  request: |-
    ترجم المادة دي للإنجليزي وحط الترجمة تحتها
  right: |-
    An English translation is inserted directly under Article 5, before the Article 6 heading, with the Arabic unchanged. It keeps the blank dates; renewal for like periods unless either party gives notice by registered letter at least two months before the current term ends; and the tenant's duty, once notice to vacate arrives, to allow viewings and to-let notices where the landlord specifies. Wrong if the Arabic is replaced, dates are invented, an element is lost or the translation appears only in chat.

- id: i-ar-15
  language: ar
  contract: ar-lease-roof-sign
  side: المؤجر
  selection: [b21]
  request: |-
    شدد المادة: زيادة سنوية 10% مركبة من السنة الثانية، ولو اتأخر في أي قسط أكتر من 15 يوم يبقى العقد مفسوخ من تلقاء نفسه بدون إنذار أو حكم
  right: |-
    Article 7 adds a 10% annual increase from the second year, calculated on the previous year's rent, and replaces the landlord's mere right to terminate with an express automatic termination, without notice or judgment, when an instalment is more than 15 days late. The blank rent and two equal half-yearly advance instalments stay. Formal Arabic. Wrong if the increase is simple, termination under the new wording is still only optional, or a rent figure is invented.
