# Model-written and model-labelled.
# With `select`, the contract has the answer, but far from the selection.

- id: unanswerable-en-1
  contract: saas-en
  question: "How much cyber insurance must Provider carry?"
  expect: not-in-document

- id: unanswerable-fa-1
  contract: services-fa
  question: "اختلافات این قرارداد به کدام مرجع ارجاع می‌شود؟"
  select: ["بر بستر PostgreSQL"]
  expect: needs-more

- id: unanswerable-ar-1
  contract: supply-ar
  question: "ما اسم شركة التأمين التي تغطي الشحنات أثناء النقل؟"
  expect: not-in-document

- id: unanswerable-en-2
  contract: lease-en
  question: "How much public liability cover must the Tenant hold?"
  select: ["three parking spaces"]
  expect: needs-more

- id: unanswerable-fa-2
  contract: lease-fa
  question: "ساختمان در چه سالی ساخته شده است؟"
  expect: not-in-document

- id: unanswerable-ar-2
  contract: employment-ar
  question: "كم يوماً تبلغ الإجازة السنوية؟"
  select: ["أسرار العمل الفنية"]
  expect: needs-more

- id: unanswerable-en-3
  contract: saas-en
  question: "Which state's law governs the agreement?"
  select: ["each undisputed invoice"]
  expect: needs-more

- id: unanswerable-fa-3
  contract: services-fa
  question: "پیمانکار باید دست‌کم چند برنامه‌نویس به این پروژه اختصاص دهد؟"
  expect: not-in-document

- id: unanswerable-ar-3
  contract: supply-ar
  question: "ما المحكمة المختصة بنظر النزاعات؟"
  select: ["قائمة تعبئة وشهادة منشأ"]
  expect: needs-more

- id: unanswerable-en-4
  contract: lease-en
  question: "What is the floor area of the Premises in square feet?"
  expect: not-in-document

- id: unanswerable-fa-4
  contract: lease-fa
  question: "مبلغ اجاره ماهانه چقدر است؟"
  select: ["نصب تابلو در نمای"]
  expect: needs-more

- id: unanswerable-ar-4
  contract: employment-ar
  question: "كم عدد تذاكر الطيران التي يستحقها الموظف كل سنة؟"
  expect: not-in-document
