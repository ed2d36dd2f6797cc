# Questions in a lawyer's own words. A model wrote them before any search was run.

# For the clauses that people labelled in ContractNLI and CUAD.
contractnli:
  nda-11: Is reverse engineering or decompiling banned?
  nda-16: What happens to their documents once the deal is off? Must we delete them?
  nda-15: Does our client keep ownership of what it hands over?
  nda-10: Is the existence of the deal itself secret?
  nda-2: What kinds of information are protected? Are customer lists and pricing in?
  nda-1: Is unmarked material protected?
  nda-19: How long do the duties last once the NDA has been terminated?
  nda-12: Is there a carve-out for independent development?
  nda-20: Do we have to wipe backups too, or may we keep an archive?
  nda-3: Are oral disclosures caught?
  nda-18: Is there a no-poach?
  nda-7: May the client pass the material to its bankers or consultants?
  nda-17: Any limit on making duplicates?
  nda-8: A regulator is demanding the documents. What must we do first?
  nda-13: Does it still apply to things that we learn lawfully from another source?
  nda-5: Can it be circulated inside the company, to the team working on the deal?
  nda-4: Could they exploit our data for their own business?
cuad:
  Agreement Date: What is the agreement dated?
  Effective Date: From what day is it in force?
  Expiration Date: How long is the initial term?
  Renewal Term: Is it evergreen, and for how long does it extend each time?
  Notice Period to Terminate Renewal: What is the deadline for stopping the auto-renewal?
  Governing Law: What is the governing law?
  Most Favored Nation: Is there an MFN, if another customer gets a better deal?
  Non-Compete: Is the client barred from going into a competing business?
  Exclusivity: Is this an exclusive arrangement?
  No-Solicit of Customers: Are we stopped from going after their customers?
  Competitive Restriction Exception: What are we still free to do despite the exclusivity?
  No-Solicit of Employees: Is there a no-hire?
  Non-Disparagement: Is there anything against badmouthing the other side or harming its reputation?
  Termination for Convenience: Can either side end it early without giving a reason?
  Rofr/Rofo/Rofn: Does anyone have a pre-emption right or first refusal?
  Change of Control: Would a takeover or merger need their consent?
  Anti-Assignment: Is it assignable?
  Revenue/Profit Sharing: Do we owe royalties or a share of profits?
  Price Restrictions: Is there a limit on price rises?
  Minimum Commitment: Are there minimum volumes or sales targets?
  Volume Restriction: Is there a ceiling on usage or quantities, with an extra charge above it?
  IP Ownership Assignment: Does the IP in the deliverables pass to the customer?
  Joint IP Ownership: Who owns inventions that the two sides make together?
  License Grant: What rights do we get to use their technology or brand?
  Non-Transferable License: Is the licence personal to us, or can we sublicense it?
  Affiliate License-Licensor: Are their subsidiaries granting rights too?
  Affiliate License-Licensee: Does the licence extend to the rest of our group?
  Unlimited/All-You-Can-Eat-License: Is usage unlimited?
  Irrevocable or Perpetual License: Can they ever revoke the licence?
  Source Code Escrow: Is there an escrow?
  Post-Termination Services: Is there a sell-off period or any exit assistance?
  Audit Rights: Do we have a right to check their accounts or visit their premises?
  Uncapped Liability: For which claims is our exposure unlimited?
  Cap on Liability: Is liability capped, and are lost profits excluded?
  Liquidated Damages: Is there a break fee or a fixed sum for breach?
  Warranty Duration: What is the warranty period for defects?
  Insurance: Which insurance policies are required, and for how much?
  Covenant Not to Sue: Have we promised not to attack the validity of their IP?
  Third Party Beneficiary: Do third parties have rights under it?

# Each with the paragraphs that answer it, which are model-labelled.
papers:
  corpus/contracts-fa/fa-construction-jv.docx:
    یکی از دو سازنده تعهدش را انجام نداده، می‌توانیم همه خسارت را از دیگری بگیریم؟: [b55]
    موقع گودبرداری دیوار همسایه ریخته، چه کسی جوابگوست؟: [b358, b360]
    جریمه دیر تمام کردن ساختمان چقدر است؟: [b365, b367, b369]
    آهن گران شده، سازنده می‌تواند سهم بیشتری بخواهد؟: [b444]
    یکی از صاحبان زمین از دنیا رفته، قرارداد سر جایش هست؟: [b464]
    سازنده از چه مرحله‌ای می‌تواند واحدهایش را بفروشد؟: [b548, b550]
    سازنده می‌تواند پروژه را به شرکت دیگری واگذار کند؟: [b395]
    بعد از تحویل، سقف نم داده. گارانتی دارد؟: [b399]
    بانک بابت بدهی سازنده می‌تواند ملک را بازداشت کند؟: [b195]
    اگر شهرداری جواز ندهد چه می‌شود؟: [b492, b494, b496]
    جریمه کمیسیون ماده صد را چه کسی می‌دهد؟: [b344, b346]
    می‌خواهیم کابینت واحد خودمان را عوض کنیم، پولش با کیست؟: [b405, b415]
    کار چند ماه است خوابیده. می‌توانیم سازنده را کنار بگذاریم؟: [b488]
    سند زمین در گرو وام است، مشکلی دارد؟: [b307]
    Is there an arbitration clause?: [b449, b451, b453, b455]
    What happens if there is force majeure?: [b426]
    How are the parking spaces shared out?: [b170, b173, b175, b167]
  matters/kept/tirazheh-fa/contract.txt:
    ممکن است به جای قطعه ایتالیایی جنس چینی یا دست دوم بدهند؟: [b29]
    اگر ماشین پیش از ارسال در آتش‌سوزی از بین برود ضررش با کیست؟: [b40]
    گارانتی چند وقت است؟: [b47, b50]
    یک چک برگشت بخورد چه می‌شود؟: [b59]
    با گران شدن ارز باید پول بیشتری بدهیم؟: [b67]
    می‌توانند از راه دور خط را قفل کنند؟: [b55]
    جریمه دیرکرد فروشنده چقدر است؟: [b57]
    می‌شود برای گرفتن وام، خط را وثیقه بانک گذاشت؟: [b53]
    اگر خط به سرعت وعده‌داده‌شده نرسد حقی داریم؟: [b45]
    گیر کردن بار در گمرک فورس ماژور است؟: [b62]
    دعوا را کجا باید مطرح کنیم؟: [b71]
    لوازم یدکی را تا کی می‌دهند؟: [b49]
    پول کامیون با کیست؟: [b38]
    Is the contract confidential?: [b68]
    How long is the warranty?: [b47, b50]
    How much is due on signing?: [b32]
  matters/sources-kept/sepid-avand/contract.txt:
    کارخانه می‌تواند خودش مستقیم به فروشگاه‌های زنجیره‌ای جنس بدهد؟: [b11]
    حداقل خرید سالانه الزامی است؟: [b18]
    جریمه دیر فرستادن بار چقدر است؟: [b23]
    کی می‌توانیم نرخ‌ها را بالا ببریم؟: [b26]
    پول جنس را کی می‌گیریم؟: [b29]
    جنسی که روی دستشان مانده را می‌توانند پس بفرستند؟: [b36]
    برند ما ممکن است به اسم پخش‌کننده بشود؟: [b47]
    خاموشی‌های تابستان فورس ماژور حساب می‌شود؟: [b52]
    اگر پول ندهند می‌توانیم قرارداد را به هم بزنیم؟: [b55]
    مشتری از مایع لباسشویی حساسیت پوستی گرفته، چه کسی غرامت می‌دهد؟: [b35]
    اجازه دارند برندهای دیگر را هم پخش کنند؟: [b13]
    حق داریم دفاتر و انبارشان را ببینیم؟: [b41]
    چه وثیقه‌ای از آن‌ها داریم؟: [b30]
    Can the distributor terminate without cause?: [b54]
    Can the contract be assigned?: [b62]
    When does risk pass?: [b21]
  corpus/contracts-fa/statutes/ir-civil-code.txt:
    اگر به خاطر سیل نتوانیم تعهدمان را انجام دهیم باید خسارت بدهیم؟: [b538, b534]
    دو طرف به هم بدهکارند، برای تهاتر رضایت لازم است؟: [b717]
    کسی ناخواسته ماشین دیگری را خراب کرده، مسئول است؟: [b797]
    معلوم شده ملکی که خریده‌ایم مال شخص دیگری بوده، از فروشنده چه می‌توانیم بگیریم؟: [b951]
    کالای خریداری‌شده خراب از آب درآمده، خریدار چه حقی دارد؟: [b1052]
    مستأجر بدون اجازه صاحبخانه حق اجاره دادن ملک را دارد؟: [b1180]
    با مرگ صاحبخانه اجاره از بین می‌رود؟: [b1232]
    وکیل می‌تواند کار را به وکیل دیگری بسپارد؟: [b1632]
    هدیه را می‌شود پس گرفت؟: [b1934]
    ارکان اعتبار قرارداد چیست؟: [b443]
  corpus/contracts-ar/ar-construction.docx:
    ما الحد الأقصى للشرط الجزائي؟: [b66, b61]
    هل يجوز الاستعانة بمقاول من الباطن؟: [b35]
    العمل واقف منذ ثلاثة أسابيع، هل ننهي التعاقد؟: [b57]
    ماذا لو أفلست شركة المقاولات؟: [b59]
    كم مدة الضمان بعد الاستلام؟: [b48]
    المالك لا يدفع في موعده، هل تمتد مدة التنفيذ؟: [b49, b53]
    سقط عامل من السقالة، من يتحمل إصابته؟: [b28]
    تصدع مبنى الجار من الحفر، على من التعويض؟: [b30]
    المخططات تخالف المواصفات، أيهما يقدم؟: [b70, b71, b72, b73]
    هل يوجد شرط تحكيم أم نذهب للمحكمة؟: [b76, b75]
    هل يستطيع المالك تغيير التصميم أثناء التنفيذ؟: [b32, b33]
    ارتفع سعر الحديد والأسمنت، هل نأخذ الفرق؟: [b26]
    متى نستلم الأرض؟: [b46]
    Can the contractor assign the contract?: [b35]
    What are the liquidated damages for delay?: [b61, b62, b63, b64, b65, b66]
    Can the owner inspect the works?: [b40]
  matters/kept/morouj-ar/contract.txt:
    هل نستطيع العمل مع منافسي العميل؟: [b7]
    هل يتجدد العقد تلقائياً؟: [b16]
    ارتفع السولار، هل نرفع أسعارنا؟: [b35]
    متى نقبض فلوسنا؟: [b38]
    هل يحق لهم المقاصة من مستحقاتنا؟: [b40]
    ما سقف التعويض؟: [b51]
    فسدت الأسماك بسبب انقطاع عام للتيار، هل نتحمل قيمتها؟: [b52]
    ما جزاء وصول الشاحنة بعد موعدها؟: [b55]
    هل المدير مسؤول في ماله الخاص؟: [b58]
    هل نستطيع الامتناع عن تسليم البضاعة حتى يدفعوا؟: [b61]
    هل هناك حد أدنى للكميات؟: [b34]
    من يدفع أجرة الثلاجة إذا بقيت البضاعة بعد نهاية التعاقد؟: [b62]
    هل الأسعار تتضمن ضريبة القيمة المضافة؟: [b36]
    Which law governs?: [b68]
    When can the customer terminate?: [b60]
    At what temperature must the goods be kept?: [b42]
  matters/sources-kept/dar-al-rayhan/contract.txt:
    هل يتأثر الإيجار بتعويم الجنيه؟: [b23]
    نريد إعادة عشر عربيات مبكراً، ما التكلفة؟: [b52]
    سُرقت عربية ولم ترجع، ماذا ندفع؟: [b45]
    هل يستطيعون تعطيل العربيات وسحبها لو تأخرنا؟: [b49]
    هل يمكن للمندوب السفر بالسيارة إلى أسيوط؟: [b31]
    العربية في الورشة شهراً، هل ندفع إيجارها؟: [b38]
    مخالفات الرادار على مين؟: [b33]
    هل تصبح السيارات ملكنا في النهاية؟: [b12]
    ما غرامة التأخر في الدفع؟: [b24]
    هل يوجد بند لمكافحة الرشوة؟: [b61]
    أين نرفع الدعوى؟: [b71]
    متى نسترد الوديعة؟: [b27]
    هل نبدأ الدفع قبل أن نستلم؟: [b13]
    Who insures the cars?: [b43]
    How is the drivers' personal data protected?: [b48]
    Is there a mileage limit?: [b32]
  corpus/contracts-ar/statutes/sa-civil-transactions.txt:
    هل يمكن أن يكون للشخص عنوانان قانونيان؟: [b30]
    ما حكم عقد الغرض منه مخالف للنظام؟: [b291]
    هل يصح أن نشترط حق التراجع عن الصفقة خلال أسبوع؟: [b402]
    تعهد الجار بعدم البناء ثم بنى، هل نطلب الهدم؟: [b615]
    من يتحمل إعسار المحال عليه؟: [b906]
    المستأجر اشترى الشقة التي يسكنها، هل يلزم تسليم جديد؟: [b1167]
    هل للساكن أن يرفض دخول عمال الصيانة؟: [b1559]
    وكّلنا محاميين كلاً بوكالة، هل يتصرف أحدهما وحده؟: [b1751]
    أفلس المدين ولم يدخل البنك في التفليسة، هل يطالب الضامن؟: [b2117]
    هل يملك صاحب الأرض باطنها؟: [b2182]
