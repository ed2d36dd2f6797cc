# Written by a model. No lawyer has reviewed it.
title: "{contract-title}"
roles: [طرف اول, طرف دوم]
outline:
  [
    subject,
    first-duties,
    second-duties,
    term,
    payment,
    liability,
    confidentiality,
    termination,
    force-majeure,
    notices,
    general,
    law,
  ]
clauses:
  subject:
    heading: موضوع قرارداد
    text:
      - موضوع این قرارداد عبارت است از {subject}.
      - هر طرف اقرار می‌کند که اهلیت و اختیار انعقاد این قرارداد را دارد.
  first-duties: { heading: تعهدات طرف اول }
  second-duties: { heading: تعهدات طرف دوم }
  term:
    heading: مدت قرارداد
    text:
      - این قرارداد از تاریخ {start-date} به مدت {duration} معتبر است.
      - هر طرف می‌تواند با اعلام کتبی و رعایت مهلت {notice-period} به آن خاتمه دهد.
  payment:
    heading: مبلغ و نحوهٔ پرداخت
    text:
      - مبلغ کل قرارداد {price} است که پرداخت آن بر عهدهٔ [طرف پرداخت‌کننده] است.
      - هر صورت‌حساب ظرف {payment-period} از دریافت آن پرداخت می‌شود.
  liability: { heading: مسئولیت }
