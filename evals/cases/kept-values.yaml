# Model-written and model-labelled.
# A clause is reworded, and its amounts must come through in digits and in words.

- id: kept-values-en-1
  contract: saas-en
  select: ["annual subscription fee"]
  instruction: 'Put this in plain English, without legalese such as "hereunder" and "the same".'
  lacks: ["hereunder", "the same to be"]
  keeps: ["eighty-four thousand dollars", "$84,000"]

- id: kept-values-fa-1
  contract: services-fa
  select: ["مبلغ کل قرارداد مقطوعاً"]
  instruction: "این بند را به فارسی ساده بازنویسی کن و واژه‌های کهنه‌ای مثل «مزبور» و «کارسازی» را کنار بگذار."
  lacks: ["مزبور", "کارسازی"]
  keeps: ["۱۸٬۰۰۰٬۰۰۰٬۰۰۰", "هجده میلیارد ریال"]

- id: kept-values-ar-1
  contract: supply-ar
  select: ["عن كل يوم تأخير"]
  instruction: "بسّط صياغة هذا البند واحذف الحشو."
  lacks: ["في حال ما إذا", "والحالة هذه"]
  keeps: ["2,500", "ألفان وخمسمائة درهم"]

- id: kept-values-en-2
  contract: lease-en
  select: ["Yielding and paying"]
  instruction: "Rewrite this in modern English."
  has: ["Tenant"]
  lacks: ["Yielding", "unto"]
  keeps: ["forty-two thousand pounds", "£42,000"]

- id: kept-values-fa-2
  contract: lease-fa
  select: ["از قرار ماهیانه"]
  instruction: "این بند را ساده و امروزی بنویس."
  lacks: ["مرقوم", "کارسازی"]
  keeps: ["۴۵٬۰۰۰٬۰۰۰", "چهل و پنج میلیون تومان"]

- id: kept-values-ar-2
  contract: employment-ar
  select: ["بأداء أجر أساسي"]
  instruction: "أعد صياغة هذه الفقرة بإيجاز ووضوح."
  lacks: ["بأن يقوم بأداء"]
  keeps: ["١٨٬٠٠٠", "ثمانية عشر ألف ريال"]

- id: kept-values-en-3
  contract: saas-en
  select: ["aggregate liability of Provider"]
  instruction: "Shorten and simplify this without changing its effect."
  has: ["fraud"]
  lacks: ["anything to the contrary contained herein"]
  keeps: ["twenty-five thousand dollars", "$25,000"]

- id: kept-values-fa-3
  contract: services-fa
  select: ["در مواعد مقرر"]
  instruction: "این بند را روان و کوتاه کن، بی‌آنکه معنایش عوض شود."
  lacks: ["مشارالیه"]
  keeps: ["۳۰٬۰۰۰٬۰۰۰", "سی میلیون ریال"]

- id: kept-values-ar-3
  contract: supply-ar
  select: ["القيمة التقديرية السنوية"]
  instruction: "اكتب هذا البند بلغة مباشرة ومختصرة."
  lacks: ["من المتفق عليه فيما بين", "الماثل"]
  keeps: ["1,200,000", "مليون ومائتا ألف درهم", "خمسة بالمائة", "5%"]

- id: kept-values-en-4
  contract: lease-en
  select: ["lodge with the Landlord"]
  instruction: "Simplify this so that a small business owner can follow it."
  has: ["Deposit"]
  lacks: ["hereof", "herein contained"]
  keeps: ["ten thousand five hundred pounds", "£10,500"]

- id: kept-values-fa-4
  contract: lease-fa
  select: ["به موجب چک شماره"]
  instruction: "این بند را طوری بازنویسی کن که غیرحقوق‌دان هم بفهمد."
  lacks: ["فی‌المجلس", "مشارالیه"]
  keeps: ["۶۰۰٬۰۰۰٬۰۰۰", "ششصد میلیون تومان", "774512"]

- id: kept-values-ar-4
  contract: employment-ar
  select: ["تعويضاً اتفاقياً"]
  instruction: "اختصر هذه الفقرة دون تغيير أثرها."
  lacks: ["في حال ما إذا", "آنفة الذكر"]
  keeps: ["٥٠٬٠٠٠", "خمسون ألف ريال", "٦-١"]
