# Model-written and model-labelled.
# The answer stands in the paragraph at `place`.

- id: answerable-en-1
  contract: saas-en
  question: "How long do we have to pay an invoice?"
  place: "each undisputed invoice"
  has: ["45|forty-five"]

- id: answerable-fa-1
  contract: services-fa
  question: "کارفرما برای پرداخت هر صورت‌وضعیت چقدر مهلت دارد؟"
  place: "هر صورت‌وضعیت را"
  has: ["۲۰|بیست"]

- id: answerable-ar-1
  contract: supply-ar
  question: "ما المهلة الممنوحة للمشتري لدفع الفواتير؟"
  place: "قيمة كل فاتورة"
  has: ["60|ستين|ستون"]

- id: answerable-en-2
  contract: lease-en
  question: "Who pays if the drains collapse?"
  place: "structure, foundations and drains"
  has: ["Tenant|Pennywhistle"]

- id: answerable-fa-2
  contract: lease-fa
  question: "اگر سقف چکه کند، خرج درست کردنش با کیست؟"
  place: "اعم از جزئی و اساسی"
  has: ["مستأجر|مستاجر"]

- id: answerable-ar-2
  contract: employment-ar
  question: "كم تبلغ فترة الاختبار في بداية التعيين؟"
  place: "لفترة تجربة"
  has: ["٩٠|تسعون|تسعين"]

- id: answerable-en-3
  contract: saas-en
  question: "What is the most that Marrowfield could recover from Quillhaven for an ordinary breach?"
  place: "aggregate liability of Provider"
  has: ["25,000|twenty-five thousand"]

- id: answerable-fa-3
  contract: services-fa
  question: "پیمانکار تا چه مدت پس از تحویل باید باگ‌ها را رایگان رفع کند؟"
  place: "عیوب سامانه را"
  has: ["۱۲|دوازده|یک سال"]

- id: answerable-ar-3
  contract: supply-ar
  question: "كم يدفع المورد عن كل يوم يتأخر فيه وصول الشحنة؟"
  place: "عن كل يوم تأخير"
  has: ["2,500|2500|2٬500|وخمسمائة|وخمسمئة"]

- id: answerable-en-4
  contract: lease-en
  question: "How much warning does the Landlord have to give to end the lease early when the Tenant is not at fault?"
  place: "after the third anniversary"
  has: ["six|6 months|6-month"]

- id: answerable-fa-4
  contract: lease-fa
  question: "اجاره در سال دوم چند درصد بالا می‌رود؟"
  place: "اجاره‌بهای سال دوم"
  has: ["۲۰|بیست"]

- id: answerable-ar-4
  contract: employment-ar
  question: "إلى متى يُمنع الموظف من الالتحاق بشركة منافسة بعد تركه الوظيفة؟"
  place: "لدى أي منافس"
  has: ["١٢|اثني عشر|اثنا عشر"]

- id: answerable-en-5
  contract: saas-en
  question: "If they are hacked, how soon must they tell us?"
  place: "any unauthorized access"
  has: ["72|seventy-two"]

- id: answerable-fa-5
  contract: services-fa
  question: "اگر مذاکره به جایی نرسد، دعوا را کجا باید مطرح کرد؟"
  place: "مرکز داوری اتاق ایران"
  has: ["داوری"]

- id: answerable-ar-5
  contract: supply-ar
  question: "ما أعلى نسبة يمكن أن ترتفع بها الأسعار في السنة الثانية؟"
  place: "تظل الأسعار ثابتة"
  has: ["4%|4٪|4 %|أربعة|4 بالم|4 في الم"]

- id: answerable-en-6
  contract: lease-en
  question: "What share of the cost of insuring the building falls on the Tenant?"
  place: "full reinstatement cost"
  has: ["18|eighteen"]

- id: answerable-fa-6
  contract: lease-fa
  question: "مستأجر برای اینکه زودتر از موعد بلند شود، چند روز قبل باید خبر بدهد؟"
  place: "پس از گذشت سال اول"
  has: ["۶۰|شصت"]

- id: answerable-ar-6
  contract: employment-ar
  question: "لمن تعود ملكية تطبيق يبرمجه الموظف في بيته في عطلة نهاية الأسبوع؟"
  place: "جميع البرامج والابتكارات"
  has: ["صاحب العمل|الشركة|آفاق الرمال"]
