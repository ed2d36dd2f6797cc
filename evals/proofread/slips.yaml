# Model-written, by a model that saw neither the prompt nor the code. Each is planted in the corpus text at run time.
- file: corpus/contracts-en/cp-design-partner.docx
  find: Partner will pay Provider the Fees
  replace: Provider will pay Partner the Fees
  kind: wrong party
  why: The Cover Page has Partner paying Provider for use of the Product.
- file: corpus/contracts-en/cp-design-partner.docx
  find: Partner will no longer be required to provide
  replace: Partner will still be required to provide
  kind: dropped negation
  why: Feedback and Program duties would continue after access ends, although Section 1.2 is not among the surviving sections.
- file: corpus/contracts-en/cp-design-partner.docx
  find: through no fault of Recipient
  replace: through no fault of Discloser
  kind: wrong party
  why: Recipient could escape confidentiality by leaking the information itself; the exclusion must turn on Recipient's fault.
- file: corpus/contracts-en/cp-design-partner.docx
  find: but no less than a reasonable standard
  replace: but no more than a reasonable standard
  kind: reversed more/less
  why: A minimum standard of care becomes a ceiling, against 'at least the same protections' in the same sentence.
- file: corpus/contracts-en/cp-design-partner.docx
  find: Provider owns all Feedback.
  replace: Partner retains ownership of all Feedback.
  kind: contradiction
  why: The next sentence assigns all Feedback to Provider and speaks of Provider's ownership.
- file: corpus/contracts-en/oa-ciia.docx
  find: lawfully known to Employee before employment
  replace: lawfully known to Employee during employment
  kind: reversed time
  why: The prior-knowledge exclusion now swallows the definition, which protects what Employee learns during employment.
- file: corpus/contracts-en/oa-ciia.docx
  find: Employee grants Company a non-exclusive
  replace: Company grants Employee a non-exclusive
  kind: wrong party
  why: Employee owns these inventions, and the heading describes a license to Company.
- file: corpus/contracts-en/oa-ciia.docx
  find: Employee does not need Company's prior approval
  replace: Employee needs Company's prior approval
  kind: dropped negation
  why: The preceding sentence says nothing in the agreement restricts protected disclosures.
- file: corpus/contracts-en/oa-ciia.docx
  find: it does not restrict Employee after employment ends
  replace: it continues to restrict Employee after employment ends
  kind: contradiction
  why: The heading and the same sentence confine the duty of loyalty to the period of employment.
- file: corpus/contracts-en/oa-ciia.docx
  find: If Company is unable, after reasonable effort
  replace: If Company is able, after reasonable effort
  kind: dropped negation
  why: A power to sign for Employee is needed only when Employee's signature cannot be obtained.
- file: corpus/contracts-fa/fa-lease.docx
  find: مستاجر نمی تواند از مورد اجاره
  replace: مستاجر می تواند از مورد اجاره
  kind: dropped negation
  why: Clause 6-1 now permits use contrary to the agreed purpose, while requiring ordinary use in the next sentence.
- file: corpus/contracts-fa/fa-lease.docx
  find: بیش از یکماه تاخیر
  replace: کمتر از یکماه تاخیر
  kind: reversed more/less
  why: The landlord could terminate for a delay of less than a month but not for a longer one.
- file: corpus/contracts-fa/fa-lease.docx
  find: موجر ملزم است در زمان تخلیه نهایی
  replace: مستاجر ملزم است در زمان تخلیه نهایی
  kind: wrong party
  why: The tenant would refund the deposit received from the tenant; under 4-2 the landlord holds it.
- file: corpus/contracts-fa/fa-lease.docx
  find: تعمیرات اساسی و عوارض شهرداری با موجر است
  replace: تعمیرات اساسی و عوارض شهرداری با مستاجر است
  kind: contradiction
  why: Clause 6-8 now puts major repairs on the tenant; 6-7 puts them on the owner and leaves the tenant only minor costs.
- file: corpus/contracts-fa/fa-lease.docx
  find: در صورت عدم تنفیذ در برابر مالک
  replace: در صورت تنفیذ در برابر مالک
  kind: dropped negation
  why: The occupier would be liable when the owner ratifies the transfer, though ratification is what makes it valid under 6-2.
- file: corpus/contracts-fa/fa-software-dev-2.docx
  find: در صورت تأخیر کارفرما در ارائه
  replace: در صورت تأخیر مجری در ارائه
  kind: wrong party
  why: Access, API keys, approvals and payments come from the client (Articles 3 and 7); the contractor would gain time by its own delay.
- file: corpus/contracts-fa/fa-software-dev-2.docx
  find: جزء مبلغ قرارداد نیست
  replace: جزء مبلغ قرارداد است
  kind: dropped negation
  why: Third-party costs are said to be in the price, yet the same sentence has the client pay them directly.
- file: corpus/contracts-fa/fa-software-dev-2.docx
  find: ۱. پس از تسویه کامل مبلغ قرارداد
  replace: ۱. پیش از تسویه کامل مبلغ قرارداد
  kind: reversed before/after
  why: Title would pass before full payment, although the clause makes the final 15% the trigger.
- file: corpus/contracts-fa/fa-software-dev-2.docx
  find: در صورت عدم رفع تخلف
  replace: در صورت رفع تخلف
  kind: dropped negation
  why: The right to terminate arises when the breach is cured, defeating the cure notice.
- file: corpus/contracts-fa/fa-software-dev-2.docx
  find: مشمول گارانتی نبوده و با توافق جداگانه اصلاح می‌شوند
  replace: مشمول گارانتی بوده و مسئولیت آن با مجری است
  kind: contradiction
  why: Article 5(3) now makes the contractor answer for third-party API changes and outages, which Article 10 says it does not.
- file: corpus/contracts-ar/ar-construction.docx
  find: ويظل الطرف الثاني مسؤولاً مسؤولية تامة
  replace: ويظل الطرف الأول مسؤولاً مسؤولية تامة
  kind: wrong party
  why: The owner would remain liable for works done by the contractor or its subcontractors.
- file: corpus/contracts-ar/ar-construction.docx
  find: قبل بدء التوريد والتنفيذ
  replace: بعد انتهاء التوريد والتنفيذ
  kind: reversed before/after
  why: Samples would be approved after the work, though the next item requires materials to match already approved samples.
- file: corpus/contracts-ar/ar-construction.docx
  find: رفض الأعمال الغير مطابقة
  replace: رفض الأعمال المطابقة
  kind: dropped negation
  why: The owner would reject works that conform to the drawings and specifications.
- file: corpus/contracts-ar/ar-construction.docx
  find: بحيث لا يجاوز مجموع الغرامة
  replace: بحيث لا يقل مجموع الغرامة عن
  kind: reversed more/less
  why: The 10% cap becomes a floor, making the weekly scale that starts at 1% meaningless.
- file: corpus/contracts-ar/ar-construction.docx
  find: ولا يدخل في حساب مدة التأخير
  replace: ويدخل في حساب مدة التأخير
  kind: dropped negation
  why: Stoppages the contractor proves were force majeure would count towards penalties, though clause Eighth gives extra time for them.
- file: corpus/contracts-ar/ar-lease.docx
  find: قبل انتهاء المدة بشهرين
  replace: بعد انتهاء المدة بشهرين
  kind: reversed before/after
  why: Notice of non-renewal would be due two months after expiry, when the lease has already renewed.
- file: corpus/contracts-ar/ar-lease.docx
  find: وإذا خالف المستأجر هذا الشرط
  replace: وإذا خالف المؤجر هذا الشرط
  kind: wrong party
  why: The ban on subletting binds the tenant, who pays damages for its breach; the landlord cannot breach it.
- file: corpus/contracts-ar/ar-lease.docx
  find: ولا يحق له تخزين مواد
  replace: ويحق له تخزين مواد
  kind: dropped negation
  why: The tenant may store flammables and explosives, yet doing so voids the lease.
- file: corpus/contracts-ar/ar-lease.docx
  find: المستأجر مُلزم بإرجاع العين المذكورة
  replace: المستأجر غير مُلزم بإرجاع العين المذكورة
  kind: added negation
  why: The tenant need not return the premises as received, yet must repair all damage and, under clause Eight, reinstate them.
- file: corpus/contracts-ar/ar-lease.docx
  find: ولا يُلزم المالك بشيء منها
  replace: ويردّ المالك إليه قيمتها كاملة
  kind: contradiction
  why: The owner would refund decoration costs in full, while the same clause says the tenant bears them, cannot claim them and donates the works.
