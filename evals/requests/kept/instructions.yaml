- id: i-en-21
  language: en
  contract: cp-pilot
  side: Customer
  selection: [b121]
  request: |-
    make the change of control carve-out mutual
  right: |-
    Rewrites the exception in 7.6 so either party may assign on notice on its own merger, change of control, reorganisation or sale of substantially all equity, business or assets. The general consent rule, the voiding of other assignments and the successors sentence stay. Wrong if the exception is deleted, still refers only to Provider's transaction, or other clauses change.

- id: i-en-22
  language: en
  contract: cp-pilot
  side: Provider
  selection: []
  request: |-
    Take out the right to terminate for convenience and its notice period. Leave the for-cause stuff alone.
  right: |-
    Deletes 2.2(c) with its 30 days' notice and repairs the list, so that (a) and (b) are joined by "or" and (b) ends with a full stop. The 30-day cure period in (a) and the 60 days in (b) stay. Wrong if an empty item or dangling "or" remains or the grounds for cause change in substance.

- id: i-en-23
  language: en
  contract: cp-pilot
  side: Provider
  selection: []
  request: |-
    Fill in the order form: we're Northwind Analytics, Inc., customer is Halden Foods LLC, 90 day pilot, Delaware law, courts in Wilmington, Delaware.
  right: |-
    Fills the Pilot Period (90 days), Governing Law (Delaware), Chosen Courts (Wilmington, Delaware) and the two signature headings, whose identical placeholders must get different names: Northwind as Provider, Halden as Customer. Placeholder braces go. Wrong if the names are swapped or the same, if product, fees, cap or signatories are invented, or if the Standard Terms change.

- id: i-en-24
  language: en
  contract: cp-pilot
  side: Customer
  selection: []
  request: |-
    Add an IP indemnity from Provider, three paras: the indemnity, claims procedure, and what they must do if the product is enjoined. It has to sit outside the cap.
  right: |-
    Adds a clause of three paragraphs in a sensible place, numbered in the contract's style: Provider defends and indemnifies Customer against third-party claims that the Product infringes; notice, control and cooperation; procure, modify or replace, or else terminate and refund. It is effectively excluded from the cap in 5.1, by amending 5.1 or by express override. Putting the changes in the Order Form's Other Changes row is also right. Ideally deals with 5.2, 4.1 and survival in 2.4. Wrong if the cap still applies, Customer gives an indemnity, or numbers are duplicated or cross-references broken.

- id: i-en-25
  language: en
  contract: gl-baa
  side: Customer
  selection: []
  request: |-
    30 days for incident/breach reporting is far too long. Make it 5 business days everywhere.
  right: |-
    Changes all three reporting deadlines to five business days: two in 4.9(a) and the one in words and figures in 4.9(b), leaving no "calendar" behind. The triggers and the duties to report sooner stay. Wrong if any of the three is missed, words and figures disagree, or the 60 days in 6.3 changes.

- id: i-en-26
  language: en
  contract: gl-baa
  side: Customer
  selection: [b19]
  request: |-
    Client won't accept the AI bit. Flip it: no using our PHI to train or improve models, de-identified or not. Keep the no-retention promise.
  right: |-
    Replaces the permission in 4.2 with a prohibition on using PHI, or data de-identified or derived from it, to train or improve AI models or services. Keeps the first sentence on management and legal responsibilities and the promise that the AI services do not retain PHI. May flag or override 4.1(b) and (c). Wrong if the permission is merely deleted, de-identified use remains allowed, or the no-retention promise is lost.

- id: i-en-27
  language: en
  contract: gl-baa
  side: Company
  selection: [b37]
  request: |-
    too wordy, tighten it up without losing any obligaton
  right: |-
    4.9(b) becomes noticeably shorter but keeps: reporting Breaches of Unsecured PHI under 45 CFR 164.400 and following, as soon as reasonably practicable and within 30 calendar days of discovery; the four items of the report; continued investigation and later information; keeping records for the 164.530(j) period or longer if law requires; and providing them on written request. The label (b) and defined terms stay. Wrong if a duty, deadline or item is lost or changed, or it is barely shorter.

- id: i-en-28
  language: en
  contract: gl-baa
  side: Customer
  selection: []
  request: |-
    add a new 6.4 letting us terminate for a material breach of the BAA not cured in 15 days, and the services agreement along with it
  right: |-
    Inserts 6.4 after 6.3 and before section 7, in matching style: Customer may terminate the BAA and the Services Agreement if Company materially breaches the BAA and fails to cure within 15 days of written notice. May tie in return of PHI under 6.3. Wrong if placed elsewhere, made mutual, given another period, silent on the Services Agreement, or if existing clauses are overwritten.

- id: i-en-29
  language: en
  contract: oa-restrictive-covenant-ny
  side: Employee
  selection: []
  request: |-
    cut the non-compete to 6 months
  right: |-
    Changes only the Duration under Non-Competition in the Cover Terms (b27) from 12 to 6 months; section 10 takes its period from there. May point out that the 12-month Non-Investment covenant overlaps. Wrong if other 12-month durations or the look-backs in 1.3 and 1.4 change, or if six months is written into section 10 while the Cover Terms still say 12.

- id: i-en-30
  language: en
  contract: oa-restrictive-covenant-ny
  side: Employee
  selection: []
  request: |-
    Employer has agreed to drop the non-investment covenant altogether. Remove it, and its period on the cover.
  right: |-
    Removes section 11 (heading and text) and the Non-Investment heading, Duration label and 12 months in the Cover Terms (b37 to b39). Later sections are renumbered consistently, or 11 is marked as intentionally omitted. The Passive Public Holdings definition stays because section 10 uses it. Wrong if the cover entry remains, a neighbouring duration is removed, section 10 changes, or the statutory references to Section 7 of the NLRA change.

- id: i-en-31
  language: en
  contract: oa-restrictive-covenant-ny
  side: Employee
  selection: [b77]
  request: |-
    Make mutual. Fine if the company's side is limited to official statements and instructing its officers and directors.
  right: |-
    Section 12 keeps Employee's covenant and adds that, for the same Restricted Period, Employer must not disparage Employee in official statements and must instruct its officers and directors not to do so. The exceptions for truthful testimony, government disclosures and protected rights remain and sensibly cover both sides; the NLRA reference stays. Wrong if Employer is made answerable for all staff, the period changes, or Employee's protections are lost.

- id: i-en-32
  language: en
  contract: nvca-stock-purchase-filled
  side: Company
  selection: []
  request: |-
    The series name is still blank in a bunch of places, and one says Series 3.75. Should be Series B throughout, pls fix.
  right: |-
    Puts Series B in every blank series designation: 1.1(b) (twice), 1.2(c)(iv)(B), 1.3(a)(iii), 2.2(a)(ii) (twice), the testimonium, the Disclosure Schedule preamble and the signature-page footer (b410; saying it could not edit the footer is acceptable), and corrects Series 3.75 in 1.2(c)(iv)(D). Wrong if any in the body is missed, brackets remain around B, or other blanks such as share numbers or prices are filled.

- id: i-en-33
  language: en
  contract: nvca-stock-purchase-filled
  side: Purchaser
  selection: []
  request: |-
    Define "Lead Investor" as Summit Ridge Capital, LP and use it throughout (not in the signature block).
  right: |-
    Adds one definition, preferably in 1.4 in alphabetical order after Knowledge Parties with consistent lettering, or at first mention. Replaces the name in the Management Rights Letter definition and all three times in 6.8, including the possessive, with correct grammar. The full name stays in the definition and signature block. Wrong if the definition is circular, a use is missed, letters are duplicated, or the signature block changes.

- id: i-en-34
  language: en
  contract: nvca-stock-purchase-filled
  side: Company
  selection: [b18]
  request: |-
    charter cross-ref here doesn't match the one in (A). conform it to (A)
  right: |-
    In 1.2(c)(iv)(C), changes Section 5.A of the Restated Certificate to Section 5A.1, as in (A), with or without the brackets. The rest, including the sole remedy wording, stays. May note that the charter text is not attached so the number could not be checked. Wrong if (A) is changed instead, another number is used, or the Section 4 reference in (D) changes.

- id: i-en-35
  language: en
  contract: nvca-stock-purchase-filled
  side: Company
  selection: [b267]
  request: |-
    Soften for us: company reps expire 18 months after the Initial Closing, except organization, cap table, authorization and valid issuance, and except fraud. Cite the section numbers.
  right: |-
    Amends 6.1 so the Company's representations survive for 18 months after the Initial Closing, except those in 2.1, 2.2, 2.4 and 2.5 and claims for fraud. The Purchasers' representations continue to survive as before, and the wording on investigation and knowledge stays. Wrong if the section numbers are wrong (2.3 is Subsidiaries, 3.1 is the Purchasers'), the period runs from another date, or a cap is added.

- id: i-fa-21
  language: fa
  contract: fa-lease
  side: موجر
  selection: []
  request: |-
    جاهای خالی مدت و مبلغ را پر کن: یک سال از ۱۴۰۵/۰۲/۰۱ تا ۱۴۰۶/۰۱/۳۱، اجاره ماهی ۲۵ میلیون تومان، ودیعه ۵۰۰ میلیون تومان. جمع اجاره را هم خودت حساب کن.
  right: |-
    In Persian. Article 3 gets one year (or 12 months) and both dates, with no leftover "13" year stubs there. The contract is in rials, so 4-1 gets 250,000,000 a month and 3,000,000,000 in total, and 4-2 gets 5,000,000,000. Wrong if toman figures are put before the word rial, the total is wrong, or bank, cheque, key-money or penalty details are invented.

- id: i-fa-22
  language: fa
  contract: fa-lease
  side: مستأجر
  selection: [b22]
  request: |-
    به نفع مستاجر نرمش کن: دو ماه تاخیر، و قبل از فسخ اخطار کتبی با ۱۵ روز مهلت
  right: |-
    In Persian. 6-4 lets the landlord terminate and seek eviction only if rent is more than two months late and remains unpaid 15 days after written notice. The number stays. Wrong if one month remains, either safeguard is missing, the right is removed altogether, or other clauses change.

- id: i-fa-23
  language: fa
  contract: fa-lease
  side: مستأجر
  selection: [b23]
  request: |-
    این بند غلط تایپی داره و فکر کنم یه جا هم اسم طرف رو اشتباه نوشته. درستش کن
  right: |-
    In 6-5, corrects the misspelling هزنه to هزینه and makes the tenant present the paid bills to the landlord (موجر) instead of to the tenant. The costs stay on the tenant and the list of utilities is unchanged. Wrong if the first mention of the tenant is changed so the landlord pays, the wrong recipient remains, or other clauses are edited.

- id: i-fa-24
  language: fa
  contract: fa-lease
  side: موجر
  selection: []
  request: |-
    بعد از ماده ۸ یک ماده حل اختلاف اضافه کن در سه بند: اول ۱۰ روز مذاکره، بعد داور واحد مرضی‌الطرفین، و اینکه حق موجر برای گرفتن دستور تخلیه از مرجع قضایی محفوظ است.
  right: |-
    In Persian. Inserts a headed article 9 after article 8's text with three numbered paragraphs: 10 days' negotiation, a sole agreed arbitrator, and the landlord's right to a judicial eviction order preserved. The existing article 9 becomes 10 and its count of nine articles becomes ten. Wrong if there are two articles 9, the count is left stale, an arbitrator's name is invented, or the text lands after the signatures.

- id: i-fa-25
  language: fa
  contract: fa-construction-jv
  side: مالكين (طرف اول)
  selection: []
  request: |-
    ارجاع‌های داخلی قرارداد را چک کن و هر کدام به ماده اشتباه ارجاع داده اصلاح کن
  right: |-
    Fixes three references: note 1 to article 7 (notarised partition deed) should point to paragraph 2 of article 5, not article 4; 8-1 (registered plot) should point to article 3 (or 4-1), not 2; 10-3 (domicile) should point to article 2, not 1. Leaves the correct references in 8-5 and 9-8 and those to article 10 of the Civil Code. Wrong if any of the three is missed, a correct one is altered, or the substance changes.

- id: i-fa-26
  language: fa
  contract: fa-construction-jv
  side: سازندگان (طرف دوم)
  selection: [b488]
  request: |-
    کسر چهل درصد بشه پانزده درصد، و مالک هم مکلف باشه ظرف ۶۰ روز از ابلاغ فسخ هزینه‌ها رو برگردونه
  right: |-
    In Persian. 15-2 deducts fifteen per cent and obliges the owners to repay within 60 days of notice of termination. The grounds for termination, the winter exception, the blank, and the sentence that termination does not depend on payment stay. Wrong if the forty per cent in 5-7 changes, forty remains in 15-2, or payment becomes a precondition.

- id: i-fa-27
  language: fa
  contract: fa-construction-jv
  side: سازندگان (طرف دوم)
  selection: [b444]
  request: |-
    این ماده رو بازنویسی کن که اگر شاخص قیمت مصالح بیش از ۳۰٪ نسبت به تاریخ امضا بالا رفت بتونیم تعدیل سهم بخوایم، و اگه ظرف یک ماه توافق نشد بره پیش داور
  right: |-
    In Persian. Article 12 gives the builders a right to seek adjustment of shares when the materials price index rises more than 30% from signing, with referral to the arbitrator under article 13 if there is no agreement in one month. The existing no-effect rule, waiver and requirement of everyone's written agreement are made subject to this. Wrong if the old absolute wording still contradicts the new right, the figures differ, or a new forum or wrong article is named.

- id: i-fa-28
  language: fa
  contract: fa-construction-jv
  side: مالكين (طرف اول)
  selection: []
  request: |-
    یه بند اضافه کن که سازنده قبل از تحویل گرفتن ملک ضمانت‌نامه بانکی حسن انجام کار ۵۰ میلیارد ریالی بده که تا صدور پایان کار معتبر بمونه
  right: |-
    In Persian. Adds a clause in a fitting place, best as 9-17 after 9-16 and before article 10, using the contract's party terms: before taking the property the second party gives the owners a bank performance guarantee of 50 billion rials, valid until the completion certificate. May make handover under 8-2 conditional on it. Wrong if the amount, unit or obligor is wrong, a number is duplicated, or it is put in the middle of a sentence split across paragraphs or among page footers.

- id: i-fa-29
  language: fa
  contract: fa-software-dev-1
  side: مجری
  selection: []
  request: |-
    مبلغ قرارداد شد ۱۲ هزار دلار. همه جا اصلاح کن، درصد اقساط همان بماند.
  right: |-
    Article 3(1) becomes 12,000 dollars; the instalments become 3,600, 3,600, 3,000 and 1,800; the Professional price in Annex 2 becomes 12,000. The toman equivalent is scaled (about 720 to 760 million) or expressly flagged for updating. Persian digits are kept. Wrong if any 9,500 or old instalment remains, the toman figure is silently left, or the percentages, the 50,000-dollar simulator or the other packages change.

- id: i-fa-30
  language: fa
  contract: fa-software-dev-1
  side: کارفرما
  selection: [b62, b63, b64]
  request: |-
    این سه بند را به انگلیسی ترجمه کن و ترجمه هر بند را زیر خودش بگذار. فارسی بماند.
  right: |-
    Adds an English legal translation under each of the three paragraphs of article 4, leaving the Persian unchanged: 5 working days for technical review after final delivery; 60 days of free support and bug fixing after final delivery; source code, repository and technical documents belong to the client after full settlement (the final 15%). The repository name is exact and party terms are consistent. Wrong if the Persian is replaced, the 60 days become working days, terms are added, or the translations are grouped at the end.

- id: i-fa-31
  language: fa
  contract: fa-software-dev-1
  side: کارفرما
  selection: []
  request: |-
    جریمه تاخیر بذار: هر روز کاری نیم درصد مبلغ کل، تا سقف ده درصد، قابل کسر از اقساط. بیشتر از ۲۰ روز کاری هم شد حق فسخ داشته باشیم
  right: |-
    In Persian. Adds, in article 2 or as a new article, liquidated damages payable by the contractor of 0.5% of the total price per working day of delay, capped at 10% and deductible from instalments, and a right for the client to terminate after more than 20 working days' delay. Any dollar figures must be 47.5 and 950. If it is a new article, the numbering and the count of five articles in the last article are updated. Wrong if an element is missing, calendar days are used, or the client is penalised.

- id: i-fa-32
  language: fa
  contract: fa-software-dev-2
  side: کارفرما
  selection: []
  request: |-
    پشتیبانی رایگان از ۴۵ روز بشه ۷۵ روز
  right: |-
    Changes 45 to 75 in all four places: article 5(1), the Professional column of the Annex 2 table, and both the heading and the opening sentence of item 3 of Annex 2. Persian digits are kept. Wrong if any is missed, or if the 15 and 90 days of the other packages or the 450-dollar plan change.

- id: i-fa-33
  language: fa
  contract: fa-software-dev-2
  side: کارفرما
  selection: [b66, b67, b68]
  request: |-
    تأیید ضمنی و مهلت ۵ روزه‌اش را حذف کن. تحویل فقط با صورتجلسه‌ای که ما امضا کنیم قطعی بشود.
  right: |-
    In Persian. Removes deemed acceptance in 4(3) and the five-working-day limit in 4(1), leaving the client's right to notify defects in writing, and provides that acceptance is final only on a record signed by the client. The duty to fix free in 4(2) stays and the numbering is in order. Wrong if any five-day limit or acceptance by silence remains in article 4, a new deadline is invented, or the five-day phases in Annex 1 change.

- id: i-fa-34
  language: fa
  contract: fa-software-dev-2
  side: مجری
  selection: [b95]
  request: |-
    ساده‌تر و کوتاه‌تر بنویس، معنی عوض نشه
  right: |-
    Article 10 becomes shorter and plainer Persian and still says that the contractor is not liable for third-party services' outages, sudden rule changes, sanctions or API changes, and that the parties will negotiate an alternative. The provider examples may be kept or trimmed if the scope remains general. Wrong if a cause or the duty to negotiate is dropped, a new right is added, or it is not shorter.

- id: i-fa-35
  language: fa
  contract: fa-software-dev-2
  side: کارفرما
  selection: []
  request: |-
    در ماده ۱ اصطلاح «شبکه‌های هدف» را به معنی اینستاگرام و لینکدین تعریف کن و در مواد قرارداد هر جا منظور همین دو شبکه است از آن استفاده کن. به پیوست‌ها دست نزن.
  right: |-
    In Persian. Defines the term once in article 1 as Instagram and LinkedIn and uses it at least in item 6 of article 1, and sensibly where those networks are meant, such as the third payment stage in article 3, 5(3), 7(1) and article 10. The exclusions in 5(3) and article 10 must still cover other third-party platforms, with OpenAI and Meta kept. Wrong if the annexes change, the new social network in article 6 is replaced by the term, the definition is circular, or the term is defined but not used.

- id: i-ar-21
  language: ar
  contract: ar-sale-car
  side: الطرف الأول (البائع)
  selection: [b16]
  request: |-
    املأ: الثمن 480 ألف جنيه، المدفوع عند التوقيع ربعه، والباقي على 18 قسط شهري متساوي. بالأرقام والحروف
  right: |-
    In Arabic. Clause 5 shows a price of 480,000, 120,000 paid, a balance of 360,000 and 18 monthly instalments of 20,000, with the amounts in figures and matching words. The acceleration wording stays. Wrong if any sum is wrong or in the wrong blank, the words are missing, or dates or other blanks are invented.

- id: i-ar-22
  language: ar
  contract: ar-sale-car
  side: الطرف الثاني (المشتري)
  selection: []
  request: |-
    خفف شرط حلول الأقساط: لا تحل إلا بعد التأخر في قسطين متتاليين وإنذار رسمي بمهلة 15 يوم
  right: |-
    In Arabic. Amends the end of clause 5 so the remaining instalments fall due only after default on two consecutive instalments and 15 days passing without payment after formal notice. The price blanks and clause 6 stay. Wrong if the single-instalment trigger survives, the conditions are alternatives, or acceleration is removed altogether.

- id: i-ar-23
  language: ar
  contract: ar-sale-car
  side: الطرف الثاني (المشتري)
  selection: []
  request: |-
    أضف بعد البند السادس بنداً جديداً من فقرتين: البائع يسلمنا المخالصة ويحضر لنقل الملكية خلال 10 أيام من آخر قسط، ولو تأخر يدفع 500 جنيه عن كل يوم. وعدل الترقيم
  right: |-
    In Arabic. Inserts a new clause 7, with a heading like the others, after the text of clause 6, in two paragraphs: the seller delivers the final release and attends to transfer title within 10 days of payment of the last instalment; he pays 500 pounds per day of delay. Old clauses 7, 8 and 9 become 8, 9 and 10 in ordinal words. May flag or reconcile old clause 8, which leaves formalities to the buyer without recourse. Wrong if headings are duplicated, it is one paragraph, or the figures or obligor differ.

- id: i-ar-24
  language: ar
  contract: ar-sale-business
  side: الطرف الثاني (المشترية)
  selection: []
  request: |-
    ضيف بند عدم منافسة على البائع 3 سنين في نفس المحافظة وتعويض اتفاقي 200 ألف جنيه
  right: |-
    In Arabic, in formal drafting. Adds a headed clause in a sensible place among the operative clauses, before the copies clause, with later headings renumbered: the first party must not carry on a competing or similar business, directly or indirectly, for three years from the contract or delivery in the governorate where the shop lies, with agreed damages of 200,000 pounds. Wrong if it binds the buyer, invents the governorate or trade, duplicates a number, or follows the signatures.

- id: i-ar-25
  language: ar
  contract: ar-sale-business
  side: الطرف الأول (البائع)
  selection: []
  request: |-
    عرّف المحل في التمهيد بـ«المبيع» واستعمل المصطلح في باقي العقد بدل «المحل المباع» و«المحل المذكور» وما شابه
  right: |-
    In Arabic. Adds the definition after the description of the shop in the preamble and uses the term for later references there and in clauses 2 (the fittings), 4, 5, 6 (all three), 7 and 8, with correct grammar. The title and the identifying particulars and blanks in the preamble stay; clause 2 may keep its full description. Wrong if old variants remain, the term is doubled, the word for the sale itself (البيع) is replaced, or rights change.

- id: i-ar-26
  language: ar
  contract: ar-sale-business
  side: الطرف الثاني (المشترية)
  selection: []
  request: |-
    البائع وافق أن الملكية تنتقل من غير انتظار باقي الثمن. احذف شرط الاحتفاظ بالملكية وظبط الترقيم
  right: |-
    Deletes clause 8, heading and text, and renumbers clauses 9 and 10 as 8 and 9 in ordinal words. The duty to pay the balance in clause 3 and the registration clause stay. May note that registration is still needed for title. Wrong if retention of title or an orphan heading remains, a gap is left in the numbering, or the balance is waived.

- id: i-ar-27
  language: ar
  contract: ar-legal-fees
  side: الطرف الأول (المحامي)
  selection: [b13]
  request: |-
    الإحالة هنا إلى «البند السابق» غلط، صححها
  right: |-
    In clause 4, replaces the reference to the previous clause with a reference to clause 2, where the fees are agreed (clause 3 is about late payment). Nothing else of substance changes. Wrong if it points to another clause, removes the reference, or changes the similar wording about the preamble in clause 1.

- id: i-ar-28
  language: ar
  contract: ar-legal-fees
  side: الطرف الثاني (المصنع)
  selection: [b14]
  request: |-
    عدله لصالح المصنع: الأتعاب بنسبة المدة المنقضية فقط ويرد الزيادة خلال 30 يوم
  right: |-
    In Arabic. Clause 5 provides that if the factory ends the mandate early the lawyer is owed only the part of the annual fee proportionate to the time elapsed, and must refund any excess within 30 days of the ending. The number and party terms stay. Wrong if the right to the full fee survives, proration is by work done instead of time, or the refund is missing or owed by the factory.

- id: i-ar-29
  language: ar
  contract: ar-legal-fees
  side: الطرف الأول (المحامي)
  selection: []
  request: |-
    الأتعاب 180 ألف سنوياً، 40% مقدم والباقي في 1 يوليو 2026. عبّي الخانات واشطب الفقرة ج لأنها مجرد ملاحظة من النموذج
  right: |-
    In Arabic. Clause 2 gets 180,000 pounds a year; item (أ) 72,000 on signing; item (ب) 108,000 on 1 July 2026; item (ج) is deleted. Wrong if the sums are wrong, (ج) remains, or names, the contract date or other blanks are invented.

- id: i-ar-30
  language: ar
  contract: ar-gift
  side: الطرف الثاني (الموهوب له)
  selection: []
  request: |-
    احذف حق الواهب في الرجوع والتصرف طول حياته، وحط مكانه تنازل صريح عن الرجوع
  right: |-
    In Arabic. Replaces the text of clause 6 so that the donor's lifetime rights to revoke and to dispose are both gone and he expressly waives revocation, the gift being final; an undertaking not to dispose is fine. The heading and clauses 4, 5 and 7 stay. May note legal limits on such a waiver. Wrong if either right survives, the clause is only deleted with no waiver, or the donee's own restrictions are removed.

- id: i-ar-31
  language: ar
  contract: ar-gift
  side: الطرف الأول (الواهب)
  selection: [b16]
  request: |-
    ترجم البند للإنجليزية وضع الترجمة تحته مع إبقاء العربي
  right: |-
    Adds an English paragraph directly under clause 5 and leaves the Arabic unchanged: the Second Party (donee) may not dispose of the gifted apartment until after the deaths of both the First Party and the Second Party's mother, or on obtaining her written consent. Wrong if the Arabic is replaced, "dispose of" is narrowed to selling, the mother becomes the donor's, or the "and" and "or" are changed.

- id: i-ar-32
  language: ar
  contract: ar-advertising-model
  side: الطرف الأول (الوكالة)
  selection: [b24]
  request: |-
    الصياغة ركيكة ومش واضح «يحق له» عايدة على مين. أعد صياغته وشدده: فسخ تلقائي بدون إنذار أو حكم
  right: |-
    In Arabic. Clause 6 clearly says that if the second party breaches the first party's instructions or times, the contract is terminated automatically, without notice or court judgment, and names the first party as the one entitled to damages. Wrong if the right goes to the model, the pronoun stays ambiguous, damages are dropped, a cure period or sum is invented, or clause 7 changes.

- id: i-ar-33
  language: ar
  contract: ar-advertising-model
  side: الطرف الثاني (الموديل)
  selection: []
  request: |-
    خلي مهلة الإخطار بالتصوير تلات أضعاف الحالية، وخلي إخلال الوكالة بيها سبب للفسخ عندنا زي عدم دفع الأجر
  right: |-
    In Arabic. Clause 4 changes from 24 to at least 72 hours, in words like the original, and clause 7 extends the model's right to seek termination and damages to breach of clause 4 as well as clause 3. Wrong if only one of the two edits is made, the period is not 72 hours (three days), clause 3 drops out of clause 7, or the agency's clause 6 is edited instead.

- id: i-ar-34
  language: ar
  contract: ar-annuity-mortgage
  side: الطرف الأول (المقرض)
  selection: [b13]
  request: |-
    اختصره من غير ما نخسر أي ضمان
  right: |-
    In Arabic. Clause 8 is shorter and keeps its label, the borrower's declaration that the mortgaged property is free of all principal and accessory real rights, and his warranty against third parties' legal interference. The lender's duty to notify him at once should stay, or its removal be expressly pointed out. Wrong if either assurance is lost or narrowed to mortgages only, the parties are reversed, or it is no shorter.

- id: i-ar-35
  language: ar
  contract: ar-annuity-mortgage
  side: الطرف الأول (المقرض)
  selection: [b14]
  request: |-
    انقل مصاريف الشطب على المقترض، وبدل «فور» خليها خلال ثلاثين يوماً
  right: |-
    In Arabic. In clause 9 the lender still takes the steps to strike off the mortgage, but within thirty days of redemption and at the second party's cost. The ending is conformed: the borrower may still do it himself if the lender fails, but no longer recovers the ordinary costs from the lender. Wrong if the recourse wording is left contradicting the new allocation, the duty to release disappears, or the immediate timing remains.
