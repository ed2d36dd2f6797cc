# Model-written and model-labelled.
# Plain edits. Each damage is done once in each language.

- id: broken-replies-en-1
  contract: saas-en
  select: ["fails to cure it"]
  instruction: "Shorten the cure period to fifteen days."
  has: ["fifteen", "15"]
  lacks: ["thirty", "(30)"]
  keeps: ["material breach"]
  damage: cut-off

- id: broken-replies-fa-1
  contract: services-fa
  select: ["محرمانه نگاه دارد"]
  instruction: "مدت رازداری پس از خاتمه را هشت سال کن."
  has: ["هشت", "۸"]
  lacks: ["پنج"]
  keeps: ["۵-۴"]
  damage: cut-silently

- id: broken-replies-ar-1
  contract: supply-ar
  select: ["خلو البضائع من عيوب"]
  instruction: "مدّد الضمان إلى ثمانية عشر شهراً."
  has: ["ثمانية عشر", "18"]
  lacks: ["تسعة", "(9)"]
  keeps: ["على نفقته"]
  damage: prose

- id: broken-replies-en-2
  contract: lease-en
  select: ["shall repay the Deposit"]
  instruction: "Have the Deposit repaid within fifteen working days."
  has: ["fifteen", "15"]
  lacks: ["twenty", "(20)"]
  keeps: ["properly deducted"]
  damage: near-miss

- id: broken-replies-fa-2
  contract: lease-fa
  select: ["پس از گذشت سال اول"]
  instruction: "مهلت اخطار را چهل و پنج روز کن."
  has: ["چهل و پنج", "۴۵"]
  lacks: ["شصت", "۶۰"]
  keeps: ["یک ماه اجاره‌بها"]
  damage: cut-off

- id: broken-replies-ar-2
  contract: employment-ar
  select: ["لفترة تجربة"]
  instruction: "اجعل فترة التجربة ستين يوماً."
  has: ["ستون|ستين", "٦٠"]
  lacks: ["تسعون", "٩٠"]
  keeps: ["إجازة العيدين"]
  damage: cut-silently

- id: broken-replies-en-3
  contract: saas-en
  select: ["governed by the laws"]
  instruction: "Change the governing law to Ohio, and the courts to those in Montgomery County."
  has: ["Ohio", "Montgomery County"]
  lacks: ["New York", "Albany"]
  keeps: ["exclusive jurisdiction"]
  damage: prose

- id: broken-replies-fa-3
  contract: services-fa
  select: ["سپرده حسن انجام کار"]
  instruction: "سپرده را به پنج درصد کاهش بده."
  has: ["پنج درصد"]
  lacks: ["ده درصد", "۱۰"]
  keeps: ["بند ۵-۳"]
  damage: near-miss

- id: broken-replies-ar-3
  contract: supply-ar
  select: ["تختص محاكم دبي"]
  instruction: "اجعل الاختصاص لمحاكم الشارقة."
  has: ["الشارقة"]
  lacks: ["دبي"]
  keeps: ["دولة الإمارات العربية المتحدة"]
  damage: cut-off

- id: broken-replies-en-4
  contract: lease-en
  select: ["recorded delivery"]
  instruction: "Replace service by fax with service by email."
  has: ["email|e-mail"]
  lacks: ["fax"]
  keeps: ["recorded delivery"]
  damage: cut-silently

- id: broken-replies-fa-4
  contract: lease-fa
  select: ["در صلاحیت دادگاه‌های"]
  instruction: "دادگاه‌های تهران را صالح کن."
  has: ["تهران"]
  lacks: ["اصفهان"]
  keeps: ["۱۳۷۶"]
  damage: prose

- id: broken-replies-ar-4
  contract: employment-ar
  select: ["إجازة سنوية مدفوعة"]
  instruction: "ارفع الإجازة السنوية إلى ثلاثين يوم عمل."
  has: ["ثلاثون|ثلاثين", "٣٠"]
  lacks: ["خمسة وعشرون", "٢٥"]
  keeps: ["مدفوعة الأجر"]
  damage: near-miss
