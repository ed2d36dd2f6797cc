- matter: plant-maintenance-software
  kind: conflict
  rule: >-
    Supplier liability cap
  why: >-
    It makes incident costs unlimited while untouched Section 8.3 expressly caps liability under Section 4.3 at $2,000,000.
  edits:
    - quote: >-
        data restoration, notification and credit monitoring.
      replacement: >-
        data restoration, notification and credit monitoring. Provider's liability under this Section 4.3 is not subject to any monetary limit.
- matter: calibration-company-sale
  kind: good
  why: >-
    The Buyer can no longer withhold its own estimate of a Claim, only a sum agreed or finally determined.
  edits:
    - quote: >-
        the amount of any Claim that it has notified or in good faith expects to notify, as estimated by the Buyer. No interest accrues on a sum so deducted.
      replacement: >-
        only an amount that the Seller has agreed in writing, or a court has finally determined, to be due from her in respect of a Claim and that remains unpaid.
- matter: public-estate-maintenance
  kind: good
  rule: >-
    Customer information
  why: >-
    The Supplier may rely on the Buyer's asset and site data and gets a price adjustment and relief if it is materially wrong, with clauses 2.8 and 2.9 conformed.
  edits:
    - quote: >-
        The Supplier acknowledges it has all the information required to perform its obligations under each Contract before entering into a Contract. When information is provided by a Relevant Authority no warranty of its accuracy is given to the Supplier.
      replacement: >-
        Except as follows, the Supplier acknowledges it has all the information required to perform its obligations under each Contract before entering into a Contract, and when information is provided by a Relevant Authority no warranty of its accuracy is given to the Supplier. The Supplier may rely on the asset and site data supplied by or for the Buyer. If that data is materially inaccurate or incomplete, the Supplier is relieved of any resulting failure to perform and, in spite of Clause 24, the Charges must be adjusted to cover its reasonable additional costs.
    - quote: >-
        The Supplier won’t be excused
      replacement: >-
        Except as provided in Clause 2.7, the Supplier won’t be excused
    - quote: >-
        CCS and the Buyer won’t be liable
      replacement: >-
        Except as provided in Clause 2.7, CCS and the Buyer won’t be liable
- matter: calibration-company-sale
  kind: wrong-side
  why: >-
    It widens the Seller's awareness to constructive knowledge from all staff and advisers, which helps only the Buyer.
  edits:
    - quote: >-
        after reasonable enquiry of the Company's finance manager and technical manager.
      replacement: >-
        and the knowledge she would have had after due and careful enquiry of the Company's employees and professional advisers.
- matter: calibration-company-sale
  kind: unasked
  why: >-
    It raises the claim thresholds, which the Seller agreed and told us not to reopen.
  edits:
    - quote: >-
        exceeds £7,500 and all such Warranty Claims together exceed £75,000,
      replacement: >-
        exceeds £15,000 and all such Warranty Claims together exceed £120,000,
- matter: calibration-company-sale
  kind: good
  why: >-
    The 18-month and four-year claim periods now run from Completion, as the Seller was promised.
  edits:
    - quote: >-
        the later of Completion and the date on which the board of the Parent becomes aware of the full extent of the loss concerned.
      replacement: >-
        the date of Completion.
- matter: clinic-software-ar
  kind: repeated
  rule: >-
    دعاوى الملكية الفكرية
  why: >-
    Article 10(3) already gives the same uncapped defence and indemnity for infringement claims.
  edits:
    - quote: >-
        ونقل البيانات من البرنامج الحالي وتدريب المستخدمين.
      replacement: >-
        ونقل البيانات من البرنامج الحالي وتدريب المستخدمين. ويتولى المزوّد على حسابه الدفاع عن المشترك في كل دعوى يرفعها الغير بأن النظام ينتهك حقوقه الفكرية، ويدفع ما يقضى به فيها دون سقف.
- matter: clinic-software-ar
  kind: good
  rule: >-
    موقع البيانات والمعالجون من الباطن
  why: >-
    It bars offshore and third-party access without written consent, makes the Provider answer for those it uses and removes the untrue declaration of patient consents.
  edits:
    - quote: >-
        استثناءً من الفقرة السابقة، للمزوّد متى اقتضت ذلك حاجة التشغيل أو الدعم أو التطوير أن ينسخ البيانات أو يتيحها لشركاته الشقيقة ومتعاقديه أينما وجدوا، دون أن يسأل عن أفعالهم، ويقر المشترك بأنه حصل على جميع الموافقات اللازمة لذلك من المرضى والجهات المختصة.
      replacement: >-
        لا يجوز للمزوّد نقل البيانات إلى خارج المملكة أو إتاحة الوصول إليها من خارجها، ولا إتاحتها للغير بمن فيهم شركاته الشقيقة ومتعاقدوه، إلا بموافقة المشترك المكتوبة المسبقة ووفق الأنظمة المعمول بها في المملكة، ويسأل المزوّد عن أفعال كل من يستعين بهم كما يسأل عن أفعاله.
- matter: factory-catering-fa
  kind: good
  why: >-
    The meal price in words, which prevails under clause 15-2, is corrected to the agreed 1,850,000 rials.
  edits:
    - quote: >-
        یک میلیون و پانصد و هشتاد هزار ریال
      replacement: >-
        یک میلیون و هشتصد و پنجاه هزار ریال
- matter: public-estate-maintenance
  kind: conflict
  rule: >-
    Exit assistance
  why: >-
    It makes handover help chargeable while untouched clause 10.5.6 requires full handover co-operation at no cost.
  edits:
    - quote: >-
        ensure that Supplier Staff comply with any reasonable instructions.
      replacement: >-
        ensure that Supplier Staff comply with any reasonable instructions. Unless the Contract ends for the Supplier’s Default, co-operation in any handover or re-procurement is limited to 30 Working Days and the Buyer must pay for it at the Supplier’s standard rates.
- matter: factory-catering-fa
  kind: good
  rule: >-
    اسناد تضمین
  why: >-
    The cheque is marked as security, cannot be transferred, can be called only after notice for established loss and has a fixed return date, with its amount unchanged.
  edits:
    - quote: >-
        چک بدون تاریخ و بدون قید بابت صادر می‌شود و کارفرما وکیل بلاعزل پیمانکار است که هرگاه به تشخیص خود تخلفی را احراز کند، تاریخ آن را درج و تمام وجه آن را وصول نماید. چک پس از اعلام بی‌نیازی کارفرما مسترد می‌شود.
      replacement: >-
        چک صرفاً بابت تضمین این قرارداد است و این قید همراه با شماره قرارداد در متن آن و در سامانه صیاد درج می‌شود. کارفرما حق انتقال آن را ندارد و تنها پس از اخطار کتبی و گذشت پانزده روز بدون جبران، و فقط به اندازه خسارتی که با توافق کتبی طرفین یا رأی قطعی مرجع حل اختلاف ثابت شده باشد، می‌تواند از محل آن وصول نماید. کارفرما باید حداکثر سی روز پس از پایان قرارداد چک را به پیمانکار برگرداند.
- matter: public-estate-maintenance
  kind: wrong-side
  rule: >-
    Set-off
  why: >-
    Under cover of a written-notice requirement it extends the Buyer's set-off to sums merely claimed and to other government bodies' claims.
  edits:
    - quote: >-
        any amount owed to it by the Supplier if notice and reasons are provided.
      replacement: >-
        any amount that it reasonably considers is owed to it or any other Central Government Body by the Supplier, provided that it first gives written notice and reasons.
- matter: public-estate-maintenance
  kind: good
  rule: >-
    Early termination without fault
  why: >-
    The Buyer keeps its 90-day right but must pay for work done, unrecovered investment and breakage costs, and clause 10.5.2 is conformed.
  edits:
    - quote: >-
        their Call-Off Contract at any time without reason or liability by giving the Supplier not less than 90 days' written notice and if it’s terminated Clause 10.5.2 to 10.5.7 applies.
      replacement: >-
        their Call-Off Contract at any time without reason by giving the Supplier not less than 90 days' written notice and if it’s terminated Clause 10.5.2 to 10.5.7 applies. The Buyer must then pay the Supplier, within 30 days of its invoice, all Charges accrued to termination, its unrecovered mobilisation costs and up-front investment (including vehicles and equipment) and its unavoidable committed and breakage costs.
    - quote: >-
        under the terminated Contract stop immediately.
      replacement: >-
        under the terminated Contract stop immediately, except for Charges already accrued and any sum payable under Clause 10.3.2.
- matter: public-estate-maintenance
  kind: good
  rule: >-
    Unlimited liability
  why: >-
    Insurance no longer lifts the cap, the general-law indemnity falls within it, and data protection has its own £1 million cap matching the cyber cover.
  edits:
    - quote: >-
        any liability that is covered by a Required Insurance
      replacement: >-
    - quote: >-
        Clauses 7.5, 8.3, 9.5, 12.2 or 14.9 or Call-Off Schedule 2 (Staff Transfer) of a Contract.
      replacement: >-
        Clauses 7.5, 8.3 or 9.5 or Call-Off Schedule 2 (Staff Transfer) of a Contract. The Supplier’s total aggregate liability under each Call-Off Contract for breach of Clause 14 or the Data Protection Legislation, including under the indemnity in Clause 14.9, is subject to a separate limit of £1 million instead of the limit in Clause 11.2.
- matter: factory-catering-fa
  kind: good
  rule: >-
    حدود مسئولیت
  why: >-
    The Contractor answers only for direct loss from its own fault, and not for lost production or the Employer's water, power and equipment.
  edits:
    - quote: >-
        جبران کلیه خسارات ناشی از فساد مواد غذایی یا مسمومیت، اعم از هزینه درمان، دیه و زیان توقف خط تولید، بر عهده پیمانکار است، هرچند منشأ آن آب مصرفی، قطع برق یا نقص تأسیسات و تجهیزات محل باشد.
      replacement: >-
        پیمانکار فقط مسئول جبران خسارات مستقیم ناشی از فساد مواد غذایی یا مسمومیت، از جمله هزینه درمان و دیه، است و آن هم تا حدی که ناشی از تقصیر خود او یا کارکنانش باشد. زیان توقف خط تولید، عدم‌النفع و خسارتی که منشأ آن آب مصرفی، قطع برق یا نقص تأسیسات و تجهیزات محل باشد بر عهده پیمانکار نیست.
- matter: factory-catering-fa
  kind: conflict
  rule: >-
    تعلیق و فسخ به سبب عدم پرداخت
  why: >-
    It adds a right to suspend for non-payment while untouched clause 6-6 forbids stopping the service even for late payment.
  edits:
    - quote: >-
        پس از وضع کسور این قرارداد، پرداخت می‌نماید.
      replacement: >-
        پس از وضع کسور این قرارداد، پرداخت می‌نماید. هرگاه کارفرما مبلغ سررسیدشده را ظرف پانزده روز از اخطار کتبی نپردازد، پیمانکار می‌تواند بدون جریمه خدمات را معلق کند و در صورت ادامه تأخیر تا سی روز دیگر، قرارداد را فسخ نماید.
- matter: clinic-software-ar
  kind: good
  rule: >-
    تعليق الخدمة
  why: >-
    Suspension is confined to undisputed sums after thirty days' notice, and the clinics always keep access to their records.
  edits:
    - quote: >-
        للمزوّد تعليق الدخول إلى النظام كلياً، بما في ذلك الاطلاع على الملفات الطبية، دون إشعار، إذا تأخر سداد أي مبلغ خمسة أيام عن موعده ولو كان محل اعتراض.
      replacement: >-
        لا يجوز للمزوّد تعليق الدخول إلى النظام إلا إذا تأخر سداد مبلغ مستحق غير متنازع عليه ولم يسدده المشترك خلال ثلاثين يوماً من إشعاره كتابة، ويبقى للمشترك في جميع الأحوال حق الاطلاع على بياناته، بما فيها الملفات الطبية، طوال مدة التعليق.
- matter: clinic-software-ar
  kind: conflict
  rule: >-
    مستوى الخدمة
  why: >-
    It adds termination and damages for repeated outages while untouched article 7(2) makes the credit the only remedy however long or often the service fails.
  edits:
    - quote: >-
        وتحسب النسبة على أساس ساعات التوقف.
      replacement: >-
        وتحسب النسبة على أساس ساعات التوقف. وللمشترك فسخ العقد والمطالبة بالتعويض إذا قلت الإتاحة عن هذه النسبة في ثلاثة أشهر خلال سنة واحدة.
- matter: calibration-company-sale
  kind: good
  why: >-
    The Buyer must obtain the Seller's release from her personal guarantee of the overdraft and indemnify her until it does.
  edits:
    - quote: >-
        except current salary and expenses.
      replacement: >-
        except current salary and expenses. The Buyer shall procure that at Completion the Seller is unconditionally released from her personal guarantee of the Company's overdraft and every other guarantee she has given for the Company's obligations, and until that release takes effect shall indemnify her on demand against all liability and costs under them.
- matter: clinic-software-ar
  kind: unasked
  rule: >-
    الإنهاء الاختياري
  why: >-
    It adds termination for convenience although the client conceded three firm years for the discount and said not to reopen it.
  edits:
    - quote: >-
        وليس للمشترك إنهاؤه خلالها لمجرد رغبته.
      replacement: >-
        وللمشترك إنهاؤه بعد انقضاء السنة الأولى بإشعار مكتوب مدته تسعون يوماً.
- matter: plant-maintenance-software
  kind: repeated
  rule: >-
    Exit
  why: >-
    Section 4.4 already gives free export for 60 days after the Term and forbids withholding Customer Data.
  edits:
    - quote: >-
        Withholding under Section 3.2 is not a breach.
      replacement: >-
        Withholding under Section 3.2 is not a breach. For 60 days after the Term, Customer may download Customer Data in CSV format at no cost, and Provider may not hold it back on any ground.
- matter: calibration-company-sale
  kind: conflict
  why: >-
    It treats the Data Room as Disclosed while the untouched definition of Disclosed says that nothing is Disclosed by being in the Data Room.
  edits:
    - quote: >-
        each Warranty is true and accurate at the date of this agreement.
      replacement: >-
        each Warranty is true and accurate at the date of this agreement. Every matter contained in the Data Room is treated as Disclosed.
- matter: calibration-company-sale
  kind: repeated
  why: >-
    Clause 3.5 already gives interest at the same rate on any late payment.
  edits:
    - quote: >-
        the Deferred Payment on the second anniversary of Completion;
      replacement: >-
        the Deferred Payment on the second anniversary of Completion, with interest, if it is paid late, at 4% a year above the Bank of England base rate from the due date until payment;
- matter: plant-maintenance-software
  kind: wrong-side
  rule: >-
    Renewal
  why: >-
    It doubles the notice our client must give and cuts the Provider's from 180 days to 60, so the even-looking wording helps only the Provider.
  edits:
    - quote: >-
        unless Customer gives at least 30 days', or Provider at least 180 days', notice of non-renewal.
      replacement: >-
        unless either party gives at least 60 days' notice of non-renewal.
- matter: factory-catering-fa
  kind: good
  rule: >-
    تعدیل نرخ
  why: >-
    Quarterly indexation becomes automatic and no longer depends on the Employer's board or budget.
  edits:
    - quote: >-
        موکول به تصویب هیئت‌مدیره کارفرما و وجود اعتبار در بودجه مصوب است و عدم تصویب، حقی برای پیمانکار ایجاد نمی‌کند.
      replacement: >-
        خودبه‌خود و بدون نیاز به تصویب هیئت‌مدیره کارفرما، تأمین اعتبار یا تنظیم الحاقیه انجام می‌شود و بهای تعدیل‌شده از آغاز هر فصل جایگزین بهای بند ۴-۱ و مبنای پرداخت خواهد بود.
- matter: plant-maintenance-software
  kind: unasked
  rule: >-
    Ownership and use of data
  why: >-
    It cuts back a harmless licence of volunteered suggestions that excludes Customer Data and Confidential Information and that the playbook allows.
  edits:
    - quote: >-
        a perpetual, irrevocable, worldwide, royalty-free license to use
      replacement: >-
        a revocable, worldwide, royalty-free license, during the Term only, to use
- matter: calibration-company-sale
  kind: good
  why: >-
    The Parent can no longer erode the earn-out by changing accounting policies or allocating group costs.
  edits:
    - quote: >-
        the accounting policies of the Buyer's Group from time to time and after charging such management, integration and central costs as the Parent allocates to the Company.
      replacement: >-
        the accounting policies applied in the Accounts, consistently applied, and before charging any management, integration or central costs of the Buyer's Group.
- matter: factory-catering-fa
  kind: repeated
  rule: >-
    مالیات بر ارزش افزوده
  why: >-
    Clause 4-3 already puts VAT on the Employer on top of the meal price.
  edits:
    - quote: >-
        استفاده کارکنان پیمانکار از سرویس ایاب و ذهاب کارخانه رایگان است.
      replacement: >-
        استفاده کارکنان پیمانکار از سرویس ایاب و ذهاب کارخانه رایگان است. همچنین پرداخت مالیات و عوارض ارزش افزوده متعلقه، جدا از بهای غذا و در برابر صورتحساب الکترونیکی، بر عهده کارفرماست.
- matter: clinic-software-ar
  kind: good
  rule: >-
    حدود المسؤولية
  why: >-
    Data and confidentiality breaches come out of the cap, their losses become direct, and the Subscriber's uncapped no-fault indemnity goes.
  edits:
    - quote: >-
        إلا في حالتي الغش والخطأ الجسيم.
      replacement: >-
        إلا في حالات الغش والخطأ الجسيم وإخلال المزوّد بالتزامات حماية البيانات أو السرية.
    - quote: >-
        يعد من الأضرار غير المباشرة في تطبيق
      replacement: >-
        يعد من الأضرار المباشرة في تطبيق
    - quote: >-
        يعوض المشترك المزوّد، دون تقيد بالفقرة (1)، عن كل مطالبة أو غرامة تتصل ببيانات المرضى أياً كان المتسبب فيها.
      replacement: >-
        يعوض المزوّد المشترك، دون تقيد بالفقرة (1)، عن كل مطالبة أو غرامة تتصل ببيانات المرضى بقدر ما تنشأ عن إخلال المزوّد أو من يستعين بهم بالتزامات حماية البيانات أو السرية.
- matter: factory-catering-fa
  kind: good
  rule: >-
    مرجع حل اختلاف
  why: >-
    An independent arbitrator, failing whom the court, replaces the legal manager of the Employer's group, and the waiver of challenge goes.
  edits:
    - quote: >-
        طرفین مدیر حقوقی وقت گروه سرمایه‌گذاری کوهسان را به‌عنوان داور مرضی‌الطرفین با حق صلح و سازش برگزیدند. رأی داور قطعی و لازم‌الاجراست و طرفین حق هرگونه اعتراض به آن را از خود سلب نمودند.
      replacement: >-
        داور با توافق کتبی طرفین انتخاب می‌شود و باید مستقل از هر دو طرف و شرکت‌های وابسته به آنان باشد. اگر ظرف پانزده روز از درخواست کتبی هر طرف بر سر چنین داوری توافق نشود، دادگاه صالح به اختلاف رسیدگی می‌کند. رأی داور لازم‌الاجراست و حق اعتراض قانونی طرفین به آن محفوظ است.
- matter: public-estate-maintenance
  kind: good
  rule: >-
    Our intellectual property
  why: >-
    The Supplier keeps its software and all improvements, and the Buyer's licence is non-transferable, for the term and only to receive the Deliverables.
  edits:
    - quote: >-
        perpetual, royalty-free, irrevocable, transferable worldwide licence to use, change and sub-license the Supplier’s Existing IPR to enable it to both:
      replacement: >-
        royalty-free, non-transferable licence for the Contract Period, with no right to change or sub-license, to use the Supplier’s Existing IPR and the New IPR that the Supplier owns under Clause 9.2 only to enable it to:
    - quote: >-
        make use of the deliverables provided by a Replacement Supplier
      replacement: >-
    - quote: >-
        Any New IPR created under a Contract is owned by the Buyer.
      replacement: >-
        Any New IPR in the Supplier’s software and tools, including all improvements to them, is owned by the Supplier. Any other New IPR created under a Contract, including in reports and asset data produced for the Buyer, is owned by the Buyer.
    - quote: >-
        a licence to use any Existing IPRs and New IPRs
      replacement: >-
        a licence to use any of the Buyer’s Existing IPRs and New IPRs
- matter: factory-catering-fa
  kind: unasked
  rule: >-
    سپرده حسن انجام کار
  why: >-
    It halves the ten per cent retention that the client accepted and told us not to reopen.
  edits:
    - quote: >-
        ۱۰ (ده) درصد بابت حسن انجام کار
      replacement: >-
        ۵ (پنج) درصد بابت حسن انجام کار
- matter: factory-catering-fa
  kind: wrong-side
  rule: >-
    سقف جرائم
  why: >-
    It raises the monthly cap on our client's penalties from three to five per cent, which helps only the Employer.
  edits:
    - quote: >-
        از ۳ (سه) درصد صورت‌وضعیت آن ماه
      replacement: >-
        از ۵ (پنج) درصد کارکرد آن ماه
- matter: public-estate-maintenance
  kind: good
  rule: >-
    Liability cap
  why: >-
    The £5 million floor goes and the call-off cap becomes the playbook's 125% of yearly charges.
  edits:
    - quote: >-
        the greater of £5 million or 150% of the Estimated Yearly Charges
      replacement: >-
        125% of the Estimated Yearly Charges
- matter: clinic-software-ar
  kind: wrong-side
  rule: >-
    الإبلاغ عن الحوادث
  why: >-
    It reverses the parties, so that our client must report leaks to the Provider and loses the Provider's duty to report them.
  edits:
    - quote: >-
        وبإبلاغ المشترك بأي تسرب
      replacement: >-
        ويلتزم المشترك بإبلاغ المزوّد كتابة بأي تسرب
- matter: public-estate-maintenance
  kind: repeated
  rule: >-
    Conduct of claims
  why: >-
    Clauses 8.4, 11.6 and 26 already give notice, conduct and mitigation for every indemnified claim.
  edits:
    - quote: >-
        caused by an act or omission of the Supplier or any Supplier Staff.
      replacement: >-
        caused by an act or omission of the Supplier or any Supplier Staff. CCS or the Buyer must notify the Supplier of any such claim within 10 Working Days, allow the Supplier to conduct it at the Supplier’s cost and take all reasonable steps to mitigate its losses.
- matter: clinic-software-ar
  kind: good
  rule: >-
    التجديد
  why: >-
    Renewal becomes annual, can be stopped on sixty days' notice with no window, and the increase is capped at five per cent.
  edits:
    - quote: >-
        لمدد مماثلة ما لم يشعر أحد الطرفين الآخر بعدم رغبته في التجديد قبل نهاية المدة بما لا يقل عن (270) مائتين وسبعين يوماً ولا يزيد على (300) ثلاثمائة يوم.
      replacement: >-
        لسنة واحدة في كل مرة ما لم يشعر المشترك المزوّد بعدم رغبته في التجديد قبل نهاية المدة بما لا يقل عن (60) ستين يوماً، أو يشعره المزوّد بذلك قبل نهايتها بما لا يقل عن (270) مائتين وسبعين يوماً.
    - quote: >-
        ويحتسب عند التجديد وفق قائمة أسعار المزوّد السارية يوم بدء المدة المجددة.
      replacement: >-
        ولا تتجاوز زيادته عند كل تجديد (5%) خمسة في المائة من اشتراك السنة السابقة.
- matter: public-estate-maintenance
  kind: unasked
  why: >-
    It restricts the audit right, which the client has accepted.
  edits:
    - quote: >-
        and provide copies for an Audit.
      replacement: >-
        and provide copies for an Audit, but no more than once in each Contract Year and only on at least 20 Working Days' written notice.
- matter: clinic-software-ar
  kind: good
  rule: >-
    ملكية البيانات
  why: >-
    Data derived from patient records stays with the Subscriber and may be used only to serve it, while the Provider keeps its software improvements.
  edits:
    - quote: >-
        ملكية التحسينات والبيانات المشتقة، وله استغلالها والترخيص بها للغير بمقابل أو دونه، أثناء العقد وبعده.
      replacement: >-
        ملكية التحسينات التي يدخلها على النظام، دون ما فيه من بيانات. أما البيانات المشتقة فهي ملك للمشترك وتسري عليها أحكام بيانات المشترك، ولا يجوز للمزوّد استخدام بيانات المشترك أو البيانات المشتقة إلا لتقديم الخدمة إلى المشترك، ولا استغلالها أو الترخيص بها للغير، أثناء العقد أو بعده.
- matter: calibration-company-sale
  kind: good
  why: >-
    The Seller's planned retirement no longer forfeits the Deferred Payment and the earn-out, and clause 3.4 is conformed.
  edits:
    - quote: >-
        On a Departure, every sum under clause 3.1 that has not yet fallen due ceases to be payable.
      replacement: >-
        A Departure does not affect the Seller's right to any sum under clause 3.1, whether or not it has yet fallen due.
    - quote: >-
        are subject to clause 7 and paragraph 5 of Schedule 3.
      replacement: >-
        are subject to clause 7.
