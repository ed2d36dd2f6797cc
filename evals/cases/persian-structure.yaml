# Model-written and model-labelled.
# `keeps` holds what an edit must not disturb: typed numbers, half-spaces, Latin terms and each
# script of digits.

- id: persian-structure-fa-1
  contract: services-fa
  select: ["شماره شبای"]
  instruction: "نام بانک را به بانک سامان تغییر بده."
  has: ["سامان"]
  lacks: ["پارسیان"]
  keeps:
    [
      "۴-۳",
      "IR820540102680020817909002",
      "PDF",
      "ظرف 3 روز",
      "finance@azarakhsh.example",
      "پرداخت‌ها",
    ]

- id: persian-structure-fa-2
  contract: lease-fa
  select: ["اجاره‌بهای سال دوم"]
  instruction: "افزایش سال دوم را پانزده درصد کن."
  has: ["پانزده", "۱۵"]
  lacks: ["بیست", "۲۰"]
  keeps: ["تبصره ۱:", "بند ۳-۱", "اجاره‌بهای", "می‌یابد"]

- id: persian-structure-fa-3
  contract: services-fa
  select: ["بر بستر PostgreSQL"]
  instruction: "گزارش پیشرفت را هفتگی کن."
  has: ["هفتگی|هر هفته"]
  lacks: ["ماهانه"]
  keeps: ["۵-۱", "PostgreSQL 16", "REST API", "پیاده‌سازی"]

- id: persian-structure-fa-4
  contract: lease-fa
  select: ["سامانه Paya"]
  instruction: "اضافه کن که کارمزد انتقال وجه بر عهده مستأجر است."
  has: ["کارمزد"]
  keeps: ["تبصره ۲:", "Paya", "0108-442291-007", "پرداخت‌ها"]

- id: persian-structure-fa-5
  contract: services-fa
  select: ["به عنوان پیش‌پرداخت"]
  instruction: "پیش‌پرداخت را به چهل درصد برسان."
  has: ["چهل", "۴۰"]
  lacks: ["بیست و پنج", "۲۵"]
  keeps: ["تبصره ۱:", "بند ۴-۱", "ضمانت‌نامه", "پیش‌پرداخت"]

- id: persian-structure-fa-6
  contract: lease-fa
  select: ["علاوه بر اجرت‌المثل"]
  instruction: "وجه التزام روزانه را شش میلیون تومان کن."
  has: ["شش میلیون", "۶٬۰۰۰٬۰۰۰|۶,۰۰۰,۰۰۰"]
  lacks: ["چهار میلیون", "۴٬۰۰۰٬۰۰۰"]
  keeps: ["۷-۲", "بند ۳-۲", "اجرت‌المثل"]

- id: persian-structure-fa-7
  contract: services-fa
  select: ["از قبیل جنگ", "تحریم و نوسان"]
  instruction: "آتش‌سوزی را به مثال‌های حوادث قهری اضافه کن و تحریم را از تبصره بردار."
  has: ["آتش‌سوزی|آتش سوزی"]
  lacks: ["تحریم"]
  keeps: ["۱۰-۱", "تبصره:", "سه (۳) ماه", "قیمت‌ها"]

- id: persian-structure-fa-8
  contract: lease-fa
  select: ["پست سفارشی یا نمابر"]
  instruction: "به جای نمابر بنویس «پیامک (SMS)»."
  has: ["پیامک", "SMS"]
  lacks: ["نمابر"]
  keeps: ["۸-۲", "ظرف 10 روز"]

- id: persian-structure-fa-9
  contract: services-fa
  select: ["بلوار صنعت"]
  instruction: "در نشانی پیمانکار، خیابان را به «مطهری» تغییر بده."
  has: ["مطهری"]
  lacks: ["سهروردی"]
  keeps: ["۱۲-۱", "پلاک ۴۲", "پلاک 118"]
