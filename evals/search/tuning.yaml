# Questions in a lawyer's own words. A model wrote them before any search was run.

# For the clauses that people labelled in ContractNLI and CUAD.
contractnli:
  nda-11: Are they allowed to take our prototype apart to see how it works?
  nda-16: Do we have to hand everything back when the talks end?
  nda-15: Do they get any IP rights in what we show them?
  nda-10: Can we tell anyone that we are in discussions with them?
  nda-2: Does it cover business and financial information, or just technical?
  nda-1: Do documents need to be stamped confidential to be covered?
  nda-19: Are we still bound after it ends?
  nda-12: What if our engineers come up with the same thing on their own?
  nda-20: Can we hang on to one set for our legal files?
  nda-3: Is something said in a meeting covered?
  nda-18: Can we hire their people?
  nda-7: Can we show it to our outside lawyers and accountants?
  nda-17: Are we allowed to photocopy the documents?
  nda-8: We have been served with a subpoena. Do we have to warn them?
  nda-13: What if we get the same information from somebody else?
  nda-5: Which of our staff can see it?
  nda-4: What are we allowed to use the information for?
cuad:
  Agreement Date: When was it signed?
  Effective Date: When does it start?
  Expiration Date: When does it run out?
  Renewal Term: Does it roll over automatically?
  Notice Period to Terminate Renewal: By when must we tell them that we don't want to renew?
  Governing Law: Whose law applies?
  Most Favored Nation: Are we guaranteed their best price?
  Non-Compete: Can we sell a rival's products?
  Exclusivity: Can they appoint someone else in our territory?
  No-Solicit of Customers: Can we approach their clients?
  Competitive Restriction Exception: What are the carve-outs from the non-compete?
  No-Solicit of Employees: Can we recruit their staff?
  Non-Disparagement: Can we criticise them in public?
  Termination for Convenience: Can we just walk away?
  Rofr/Rofo/Rofn: Do they have to offer it to us first?
  Change of Control: What happens if our client is bought?
  Anti-Assignment: Can we transfer the contract to a sister company?
  Revenue/Profit Sharing: What cut of the sales do they get?
  Price Restrictions: Can they put their prices up?
  Minimum Commitment: How much do we have to buy at least?
  Volume Restriction: What if we go over our allowance?
  IP Ownership Assignment: Who owns what gets developed?
  Joint IP Ownership: Is any IP co-owned?
  License Grant: What are we licensed to do?
  Non-Transferable License: Can we pass the licence on to someone else?
  Affiliate License-Licensor: Does the licence reach IP held by their group companies?
  Affiliate License-Licensee: Can our subsidiaries use it too?
  Unlimited/All-You-Can-Eat-License: Can we have as many users as we like?
  Irrevocable or Perpetual License: Does the licence last for ever?
  Source Code Escrow: Do we get the code if they go bust?
  Post-Termination Services: What do we still have to do after it ends?
  Audit Rights: Can they look at our books?
  Uncapped Liability: What falls outside the cap?
  Cap on Liability: What is the most that we could have to pay if sued?
  Liquidated Damages: Is there a penalty for leaving early?
  Warranty Duration: How long is the product guaranteed?
  Insurance: What cover do we have to carry?
  Covenant Not to Sue: Can we challenge their trade marks or patents?
  Third Party Beneficiary: Can anyone who did not sign enforce it?

# Each with the paragraphs that answer it, which are model-labelled.
papers:
  corpus/contracts-fa/fa-lease.docx:
    مستأجر دو ماه است کرایه نداده، می‌شود بیرونش کرد؟: [b22]
    پول پیش را کی باید پس بدهیم؟: [b15, b29]
    موکل می‌تواند یک اتاق را به دوستش کرایه بدهد؟: [b20]
    پکیج خراب شده، خرجش با صاحبخانه است؟: [b25, b26, b30]
    اگر صاحبخانه وسط سال خانه را معامله کند تکلیف ما چیست؟: [b32]
    جریمه دیر خالی کردن ملک چقدر است؟: [b33]
    می‌توانیم واحد را دفتر کار کنیم؟: [b19]
    قبض نوسازی شهرداری را چه کسی می‌دهد؟: [b26]
    قرارداد خودبه‌خود برای سال بعد ادامه پیدا می‌کند؟: [b31]
    دیوارها و کابینت آسیب دیده، می‌شود از مستأجر پولش را گرفت؟: [b28]
    اگر بفهمیم کرایه خیلی بالاتر از عرف بوده می‌توانیم معامله را به هم بزنیم؟: [b35]
    کلید را چه روزی تحویل می‌گیریم؟: [b17]
    قبض آب و برق با کیست؟: [b23]
    Does the lease renew automatically?: [b31]
    Can the tenant sublet?: [b20]
    When can the landlord terminate?: [b22]
    Who pays for major repairs?: [b25, b26, b30]
  corpus/contracts-fa/fa-software-dev-2.docx:
    کد برنامه از چه زمانی مال ما می‌شود؟: [b90]
    چند روز وقت داریم به کار اشکال بگیریم؟: [b66, b68]
    تا کی باگ‌ها را مجانی درست می‌کنند؟: [b71, b262]
    پول هاست و اشتراک‌ها را چه کسی می‌دهد؟: [b63]
    اگر دنبال‌کننده‌های صفحه زیاد نشد می‌توانیم خسارت بگیریم؟: [b98]
    چطور می‌شود از قرارداد بیرون آمد؟: [b101]
    برای شکایت باید به کدام دادگاه برویم؟: [b107]
    ما رمزها را دیر دادیم، مهلت برنامه‌نویس عقب می‌افتد؟: [b36]
    برنامه‌نویس حق دارد فهرست مشتری‌های ما را به کس دیگری نشان بدهد؟: [b87]
    اگر بعداً تلگرام را هم بخواهیم باید پول جدا بدهیم؟: [b31, b80]
    اینترنت کشور یک هفته قطع بود، تأخیر موجه است؟: [b104]
    کل کار چند تمام می‌شود؟: [b39]
    Who owns the source code?: [b90]
    Which law governs?: [b108]
    How long is the free support period?: [b71, b262]
  matters/tuning/factory-catering-fa/contract.txt:
    با این تورم نرخ غذا بالا می‌رود؟: [b18, b19]
    چند روز بعد از فاکتور پولمان را می‌گیریم؟: [b22]
    می‌توانند به جای پول به ما میلگرد بدهند؟: [b25]
    اگر سه ماه پول ندادند می‌توانیم آشپزخانه را تعطیل کنیم؟: [b32]
    سابقه و عیدی آشپزهای قدیمی گردن ما می‌افتد؟: [b33]
    چه وثیقه‌ای باید بسپاریم و کی آزاد می‌شود؟: [b41]
    ناهار یک ساعت دیر برسد چقدر جریمه می‌شویم؟: [b43]
    کارگرها از غذا مریض شده‌اند چون یخچال کارخانه خراب بوده. مقصر ماییم؟: [b44]
    کارخانه می‌تواند بی‌دلیل عذر ما را بخواهد؟: [b47]
    داور بی‌طرف است؟ می‌شود رأیش را ابطال کرد؟: [b54]
    رقم و نوشته قیمت با هم نمی‌خواند، کدام معتبر است؟: [b57]
    بعد از یک سال مجبوریم بمانیم؟: [b13]
    می‌شود بخشی از کار را به یک کترینگ دیگر سپرد؟: [b30]
    What insurance must the contractor carry?: [b31]
    How are disputes resolved?: [b54]
    How are the meals counted for billing?: [b21]
  corpus/contracts-fa/statutes/ir-civil-code.txt:
    اگر کسی با تهدید یک نفر دیگر قرارداد را امضا کرده باشد قرارداد معتبر است؟: [b478]
    دادگاه می‌تواند وجه التزام را کم کند؟: [b540]
    بدهی برادرم را بدون اطلاعش داده‌ام، می‌توانم از او پس بگیرم؟: [b651]
    جنس پیش از تحویل در انبار فروشنده سوخته، پول خریدار برمی‌گردد؟: [b941]
    ملک را خیلی گران‌تر از قیمت بازار خریده‌ایم، حق فسخ داریم؟: [b1038]
    برای فسخ به خاطر عیب کالا چقدر مهلت هست؟: [b1088]
    خرج تعمیر خانه اجاره‌ای با کیست؟: [b1204]
    با فروش ملک، اجاره به هم می‌خورد؟: [b1234]
    وکالت بلاعزل را می‌شود پس گرفت؟: [b1654]
    بعد از ضمانت، طلبکار هنوز می‌تواند سراغ بدهکار اصلی برود؟: [b1695]
  corpus/contracts-ar/ar-lease.docx:
    الساكن لم يسدد شهرين، هل نستطيع طرده؟: [b18, b30]
    هل يمكن لموكلي أن يعطي الشقة لشخص آخر يسكنها؟: [b20]
    هل يمتد الإيجار تلقائياً؟: [b16]
    نريد إزالة حائط بين غرفتين، هل نحتاج موافقة؟: [b24]
    هل نسترد ما صرفناه على التشطيب عند الإخلاء؟: [b26, b24]
    فاتورة الكهرباء على مين؟: [b38]
    هل يستطيع صاحب البيت التحفظ على العفش؟: [b30]
    الجار سرّب مياهاً على الشقة، هل نرجع على المؤجر؟: [b36]
    أين نرفع دعوى الإخلاء؟: [b42]
    متى يستحق الإيجار؟: [b14]
    هل يجوز وضع أسطوانات غاز أو بنزين في المحل؟: [b28]
    هل يحق لنا تخفيض الإيجار لأن الشقة غير صالحة؟: [b34]
    Can the tenant sublet?: [b20]
    Does the lease renew automatically?: [b16]
    Who pays for water and electricity?: [b38]
  corpus/contracts-ar/ar-engineer-design.docx:
    إلى متى يبقى المهندس ضامناً؟: [b31]
    كم أتعاب المهندس وكيف تسدد؟: [b33]
    لم يعجبنا المخطط، هل ندفع شيئاً؟: [b35]
    ماذا لو مات المهندس؟: [b37]
    هل عليه متابعة المقاول في الموقع؟: [b27]
    تشققت العمارة بسبب غلط في الحسابات، من يعوض الجيران؟: [b25]
    من يقوم بفحص التربة؟: [b11]
    هل لنا أن نغير في المخططات بعد استلامها؟: [b15]
    أين نتقاضى إذا اختلفنا؟: [b39]
    هل يشمل المبنى موقفاً للسيارات؟: [b21]
    Which court has jurisdiction?: [b39]
    Is the engineer liable for design errors?: [b25, b31]
  matters/tuning/clinic-software-ar/contract.txt:
    متى يجب أن نبلغهم إذا لم نرد الاستمرار؟: [b24]
    هل يمكن أن يرفعوا السعر؟: [b40]
    ما تعويضنا إذا تعطل البرنامج أسبوعاً؟: [b44]
    هل يجوز لهم إخراج ملفات المرضى خارج السعودية؟: [b50, b49]
    هل يستطيعون بيع إحصاءات مرضانا؟: [b53, b14]
    ما سقف التعويض؟: [b56]
    هل يقطعون الخدمة لو تأخرنا في الدفع؟: [b60]
    كيف نسترجع ملفاتنا بعد الخروج؟: [b64]
    هل تتحمل المديرة شيئاً من مالها الخاص؟: [b41]
    ماذا لو تأخروا في التركيب؟: [b20]
    شركة أخرى تدعي أن البرنامج مسروق منها وقاضتنا، من يدفع؟: [b54]
    خلال كم يخبروننا بالاختراق؟: [b49]
    هل يمكنهم تغيير الشروط من طرف واحد؟: [b10]
    Is there a cap on liability?: [b56]
    Which law governs?: [b70]
    What are the support response times?: [b45]
  corpus/contracts-ar/statutes/sa-civil-transactions.txt:
    سحبنا عرضنا قبل أن يقبله الطرف الآخر، هل علينا تعويض؟: [b142]
    هل للوكيل أن يشتري لنفسه ما كلف ببيعه؟: [b350]
    حوّل البنك مبلغاً لموكلي بالخطأ، ماذا عليه أن يعيد؟: [b544]
    دفع أحد المتضامنين الدين كله، بكم يطالب الباقين؟: [b843]
    السيارة المشتراة طلعت معيبة، ما حقوق المشتري؟: [b1221]
    انتهى الإيجار والمستأجر مضطر للبقاء أياماً، هل يجوز؟: [b1492]
    هل يستحق المقاول دفعات عن المراحل المنتهية؟: [b1685]
    هل يلزم الوكيل بتقديم كشف حساب؟: [b1787]
    هل تبقى الشركة بعد وفاة شريك؟: [b1963]
    متى يبدأ سريان النظام؟: [b2654]
