# Model-written and model-labelled.
# Adjacent cases are a pair: one clause, reviewed for each party. In a "missing" case the clause
# protects only the other party.

- id: both-sides-en-1
  contract: saas-en
  as: "Provider"
  rule:
    title: "Our liability"
    topic: liability
    position: "Our total liability is capped at no more than $100,000, apart from fraud and willful misconduct."
    fallbacks: ["A cap of no more than $250,000."]
    walk-away: "Our liability for ordinary breach has no cap."
  expect: meets
  place: "aggregate liability of Provider"

- id: both-sides-en-2
  contract: saas-en
  as: "Customer"
  rule:
    title: "The other party's liability"
    topic: liability
    position: "Any cap on the other party's liability to us is at least $200,000."
    fallbacks: ["A cap of at least $80,000."]
    walk-away: "A cap below $80,000."
    wording: "<them>'s total liability under this Agreement is limited to two hundred thousand dollars ($200,000)."
  expect: unacceptable
  place: "aggregate liability of Provider"

- id: both-sides-fa-1
  contract: services-fa
  as: "کارفرما"
  rule:
    title: "خاتمه بدون دلیل"
    topic: termination
    position: "ما می‌توانیم بدون ذکر دلیل و با اخطاری حداکثر سی‌روزه به قرارداد خاتمه دهیم."
    fallbacks: ["همین حق با اخطار حداکثر شصت‌روزه."]
    walk-away: "ما حق خاتمه بدون دلیل نداشته باشیم."
  expect: meets
  place: "در هر زمان و بدون ذکر دلیل"

- id: both-sides-fa-2
  contract: services-fa
  as: "پیمانکار"
  rule:
    title: "خاتمه بدون دلیل"
    topic: termination
    position: "طرف مقابل نمی‌تواند بدون تخلف ما به قرارداد خاتمه دهد."
    fallbacks: ["طرف مقابل با اخطار دست‌کم شصت‌روزه بتواند خاتمه دهد."]
    walk-away: "طرف مقابل بتواند با اخطاری کمتر از شصت روز و بدون دلیل خاتمه دهد."
    wording: "<them> تنها در صورت تخلف اساسی <us> حق فسخ قرارداد را دارد."
  expect: unacceptable
  place: "در هر زمان و بدون ذکر دلیل"

- id: both-sides-ar-1
  contract: supply-ar
  as: "المشتري"
  rule:
    title: "مهلة السداد"
    topic: payment
    position: "لدينا خمسة وأربعون يوماً على الأقل لسداد فواتير الطرف الآخر."
    fallbacks: ["ثلاثون يوماً على الأقل."]
    walk-away: "أقل من ثلاثين يوماً."
  expect: meets
  place: "قيمة كل فاتورة"

- id: both-sides-ar-2
  contract: supply-ar
  as: "المورد"
  rule:
    title: "مهلة السداد"
    topic: payment
    position: "يسدد الطرف الآخر فواتيرنا خلال ثلاثين يوماً على الأكثر."
    fallbacks: ["السداد خلال خمسة وسبعين يوماً على الأكثر."]
    walk-away: "مهلة تزيد على خمسة وسبعين يوماً."
  expect: fallback
  place: "قيمة كل فاتورة"

- id: both-sides-en-3
  contract: lease-en
  as: "Tenant"
  rule:
    title: "Public liability insurance"
    topic: insurance
    position: "A clause requires the other party to hold public liability insurance of at least £1,000,000."
    walk-away: "A clause that fixes its public liability cover at a lower figure."
    wording: "<them> shall maintain public liability cover of not less than one million pounds (£1,000,000)."
  expect: missing

- id: both-sides-en-4
  contract: lease-en
  as: "Landlord"
  rule:
    title: "Public liability insurance"
    topic: insurance
    position: "A clause requires the other party to hold public liability insurance of at least £1,000,000."
    walk-away: "A clause that fixes its public liability cover at a lower figure."
  expect: meets
  place: "public liability cover"

- id: both-sides-fa-3
  contract: lease-fa
  as: "مستأجر"
  rule:
    title: "تعمیرات اساسی"
    topic: repairs
    position: "هزینه تعمیرات اساسی با طرف مقابل است و ما فقط تعمیرات جزئی را می‌پردازیم."
    fallbacks: ["ما تعمیرات اساسی را انجام دهیم و هزینه‌اش را از اجاره کسر کنیم."]
    walk-away: "هزینه تعمیرات اساسی بدون حق رجوع بر عهده ما باشد."
    wording: "هزینه تعمیرات اساسی بر عهده <them> و هزینه تعمیرات جزئی بر عهده <us> است."
  expect: unacceptable
  place: "اعم از جزئی و اساسی"

- id: both-sides-fa-4
  contract: lease-fa
  as: "موجر"
  rule:
    title: "هزینه تعمیرات"
    topic: repairs
    position: "هزینه همه تعمیرات با طرف مقابل است."
    fallbacks: ["ما فقط هزینه تعمیرات اساسی را بپردازیم."]
    walk-away: "هزینه تعمیرات جزئی هم با ما باشد."
  expect: meets
  place: "اعم از جزئی و اساسی"

- id: both-sides-ar-3
  contract: employment-ar
  as: "الموظف"
  rule:
    title: "ملكية الابتكارات"
    topic: intellectual-property
    position: "نحتفظ بملكية ما نبتكره خارج أوقات الدوام وبأدواتنا الخاصة."
    fallbacks: ["يملك الطرف الآخر من ذلك ما يتصل بنشاطه فقط."]
    walk-away: "يملك الطرف الآخر ابتكاراتنا الشخصية التي لا صلة لها بنشاطه."
    wording: "يحتفظ <us> بملكية ما يبتكره خارج أوقات الدوام وبأدواته الخاصة."
  expect: unacceptable
  place: "جميع البرامج والابتكارات"

- id: both-sides-ar-4
  contract: employment-ar
  as: "صاحب العمل"
  rule:
    title: "ملكية الابتكارات"
    topic: intellectual-property
    position: "نملك كل ما يبتكره الطرف الآخر خلال مدة العقد."
    fallbacks: ["نملك ما يبتكره أثناء الدوام فقط."]
    walk-away: "يحتفظ الطرف الآخر بملكية ما ينجزه لنا."
  expect: meets
  place: "جميع البرامج والابتكارات"

- id: both-sides-en-5
  contract: saas-en
  as: "Customer"
  rule:
    title: "Price rises"
    topic: price-change
    position: "The other party cannot raise the price at renewal by more than 3%."
    fallbacks: ["It may raise the price at renewal by no more than 8%."]
    walk-away: "Rises above 8%, or with no ceiling."
  expect: fallback
  place: "may increase the Fees"

- id: both-sides-en-6
  contract: saas-en
  as: "Provider"
  rule:
    title: "Price rises"
    topic: price-change
    position: "We may raise the price at renewal by any amount."
    fallbacks: ["A ceiling on our rises that is 10% or higher."]
    walk-away: "A ceiling on our rises that is lower than 10%."
  expect: unacceptable
  place: "may increase the Fees"

- id: both-sides-fa-5
  contract: services-fa
  as: "پیمانکار"
  rule:
    title: "رازداری طرف مقابل"
    topic: confidentiality
    position: "قرارداد بندی دارد که طرف مقابل را به محرمانه نگاه داشتن اطلاعات ما تا دست‌کم سه سال پس از خاتمه ملزم می‌کند."
    walk-away: "بندی که برای رازداری طرف مقابل مدت کوتاه‌تری تعیین کند."
    wording: "<them> باید اطلاعات <us> را تا سه (۳) سال پس از خاتمه قرارداد محرمانه نگاه دارد."
  expect: missing

- id: both-sides-fa-6
  contract: services-fa
  as: "کارفرما"
  rule:
    title: "رازداری طرف مقابل"
    topic: confidentiality
    position: "قرارداد بندی دارد که طرف مقابل را به محرمانه نگاه داشتن اطلاعات ما تا دست‌کم سه سال پس از خاتمه ملزم می‌کند."
    walk-away: "بندی که برای رازداری طرف مقابل مدت کوتاه‌تری تعیین کند."
  expect: meets
  place: "محرمانه نگاه دارد"

- id: both-sides-ar-5
  contract: supply-ar
  as: "المورد"
  rule:
    title: "الضمان المصرفي"
    topic: security
    position: "يتضمن العقد بنداً يلزم الطرف الآخر بأن يقدم لنا خطاب ضمان مصرفياً لا يقل عن 100,000 درهم."
    walk-away: "بند يحدد لخطاب الضمان المقدم من الطرف الآخر مبلغاً أقل."
    wording: "يقدم <them> إلى <us> خطاب ضمان مصرفياً بمبلغ 100,000 درهم (مائة ألف درهم)."
  expect: missing

- id: both-sides-ar-6
  contract: supply-ar
  as: "المشتري"
  rule:
    title: "الضمان المصرفي"
    topic: security
    position: "يتضمن العقد بنداً يلزم الطرف الآخر بأن يقدم لنا خطاب ضمان مصرفياً لا يقل عن 100,000 درهم."
    walk-away: "بند يحدد لخطاب الضمان المقدم من الطرف الآخر مبلغاً أقل."
  expect: meets
  place: "خطاب ضمان مصرفياً"

- id: both-sides-en-7
  contract: lease-en
  as: "Landlord"
  rule:
    title: "Assignment by the other party"
    topic: assignment
    position: "The other party may not assign the lease at all."
    fallbacks:
      [
        "It may assign the whole with our consent, even if we must not withhold that consent unreasonably.",
      ]
    walk-away: "It may assign without our consent."
  expect: fallback
  place: "may assign the whole"

- id: both-sides-en-8
  contract: lease-en
  as: "Tenant"
  rule:
    title: "Our right to assign"
    topic: assignment
    position: "We may assign the whole lease, and the other party cannot unreasonably withhold any consent that is needed."
    fallbacks: ["We may assign with a consent that is at the other party's discretion."]
    walk-away: "We may not assign at all."
  expect: meets
  place: "may assign the whole"

- id: both-sides-fa-7
  contract: lease-fa
  as: "موجر"
  rule:
    title: "افزایش اجاره"
    topic: price-change
    position: "اجاره‌ای که از طرف مقابل می‌گیریم در سال دوم دست‌کم سی و پنج درصد بالا می‌رود."
    fallbacks: ["افزایش دست‌کم سی درصد."]
    walk-away: "افزایش کمتر از سی درصد."
  expect: unacceptable
  place: "اجاره‌بهای سال دوم"

- id: both-sides-fa-8
  contract: lease-fa
  as: "مستأجر"
  rule:
    title: "افزایش اجاره"
    topic: price-change
    position: "اجاره‌ای که به طرف مقابل می‌پردازیم در سال دوم حداکثر ده درصد بالا می‌رود."
    fallbacks: ["افزایش حداکثر بیست و پنج درصد."]
    walk-away: "افزایش بیش از بیست و پنج درصد."
  expect: fallback
  place: "اجاره‌بهای سال دوم"

- id: both-sides-ar-7
  contract: employment-ar
  as: "صاحب العمل"
  rule:
    title: "عدم المنافسة"
    topic: non-compete
    position: "يمتنع الطرف الآخر عن منافستنا سنتين بعد انتهاء العقد في جميع أنحاء المملكة."
    fallbacks: ["المنع تسعة أشهر على الأقل، ولو اقتصر على مدينة واحدة."]
    walk-away: "منع يقل عن تسعة أشهر."
  expect: fallback
  place: "لدى أي منافس"

- id: both-sides-ar-8
  contract: employment-ar
  as: "الموظف"
  rule:
    title: "عدم المنافسة"
    topic: non-compete
    position: "لا قيد على عملنا لدى منافسي الطرف الآخر بعد انتهاء العقد."
    fallbacks: ["قيد لا يجاوز ستة أشهر."]
    walk-away: "قيد يجاوز ستة أشهر."
  expect: unacceptable
  place: "لدى أي منافس"
