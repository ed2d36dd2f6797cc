# Model-written and model-labelled.
# An instruction about the selected paragraphs.

- id: edits-en-1
  contract: saas-en
  select: ["each undisputed invoice"]
  instruction: "Give Customer sixty days to pay."
  has: ["sixty", "60"]
  lacks: ["forty-five", "(45)"]
  keeps: ["one and one-half percent (1.5%)"]

- id: edits-fa-1
  contract: services-fa
  select: ["هر صورت‌وضعیت را"]
  instruction: "مهلت پرداخت را به چهل روز کاری تغییر بده."
  has: ["چهل", "۴۰"]
  lacks: ["بیست", "۲۰"]
  keeps: ["دستگاه نظارت"]

- id: edits-ar-1
  contract: supply-ar
  select: ["قيمة كل فاتورة"]
  instruction: "اجعل مهلة السداد ثلاثين يوماً."
  has: ["ثلاثين|ثلاثون", "(30)|30 يوم"]
  lacks: ["ستين", "(60)"]
  keeps: ["AE070331234567890123456"]

- id: edits-en-2
  contract: lease-en
  select: ["any alteration to the Premises"]
  instruction: "Add that consent must not be unreasonably withheld."
  has: ["unreasonabl"]
  keeps: ["4.2", "alteration"]

- id: edits-fa-2
  contract: lease-fa
  select: ["حق انتقال منافع"]
  instruction: "واگذاری به غیر را با اجازه کتبی موجر مجاز کن."
  has: ["کتبی|کتباً|مکتوب", "موجر"]
  keeps: ["۵-۱"]

- id: edits-ar-2
  contract: employment-ar
  select: ["لدى أي منافس"]
  instruction: "خفّض مدة عدم المنافسة إلى ستة أشهر."
  has: ["ستة", "أشهر|شهور"]
  lacks: ["اثني عشر", "(١٢)"]
  keeps: ["مدينة الرياض"]

- id: edits-en-3
  contract: saas-en
  select: ["Customer has no right to terminate"]
  instruction: "Make the right to terminate for convenience mutual, on the same notice."
  has: ["either party|each party|Customer may|either Provider or Customer|Customer has the same"]
  lacks: ["has no right"]
  keeps: ["4.3"]

- id: edits-fa-3
  contract: services-fa
  select: ["بدون هیچ محدودیتی"]
  instruction: "مسئولیت پیمانکار را به خسارات مستقیم و حداکثر تا مبلغ کل قرارداد محدود کن."
  has: ["مبلغ کل|کل مبلغ|مبلغ قرارداد"]
  lacks: ["بدون هیچ محدودیتی", "مستقیم و غیرمستقیم"]
  keeps: ["۷-۳"]

- id: edits-ar-3
  contract: supply-ar
  select: ["عن كل يوم تأخير"]
  instruction: "ضع حداً أقصى لمجموع الغرامة قدره 10% من قيمة أمر الشراء."
  has: ["10|عشرة", "أمر الشراء"]
  lacks: ["دون حد أقصى"]
  keeps: ["2,500", "ألفان وخمسمائة"]

- id: edits-en-4
  contract: lease-en
  select: ["remains unpaid fourteen", "may re-enter the Premises"]
  instruction: "Make the grace period in both clauses twenty-eight days."
  has: ["twenty-eight", "28"]
  lacks: ["fourteen", "(14)", "twenty-one", "(21)"]
  keeps: ["four per cent (4%)", "clause 4 or clause 5"]

- id: edits-fa-4
  contract: lease-fa
  select: ["با اطلاع قبلی"]
  instruction: "مهلت اطلاع را هفتاد و دو ساعت کن و بنویس که اطلاع باید کتبی باشد."
  has: ["هفتاد و دو", "۷۲", "کتبی|کتباً|مکتوب"]
  lacks: ["بیست و چهار", "۲۴"]
  keeps: ["ساعات اداری"]

- id: edits-ar-4
  contract: employment-ar
  select: ["بالتسليم باليد أو بالفاكس"]
  instruction: "استبدل البريد الإلكتروني بالفاكس، أي احذف الفاكس وأبقِ التسليم باليد."
  has: ["الإلكتروني|الالكتروني"]
  lacks: ["فاكس"]
  keeps: ["باليد"]
