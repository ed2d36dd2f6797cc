# Written by a model. No lawyer has reviewed it.
title: "{contract-title}"
roles: [الطرف الأول, الطرف الثاني]
recitals:
  - رغب الطرفان في تنظيم العلاقة بينهما وبيان حقوق كل منهما والتزاماته في الموضوع المبيّن في هذا العقد.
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
    heading: موضوع العقد
    text:
      - موضوع هذا العقد هو {subject}.
      - يقرّ كل طرف بأن لديه الصلاحية اللازمة لإبرام هذا العقد وتنفيذه.
  first-duties: { heading: التزامات الطرف الأول }
  second-duties: { heading: التزامات الطرف الثاني }
  term:
    heading: مدة العقد
    text:
      - يبدأ هذا العقد في {start-date} ويستمر لمدة {duration}.
      - لأي من الطرفين إنهاؤه بإشعار كتابي لا تقل مهلته عن {notice-period}.
  payment:
    heading: المقابل والسداد
    text:
      - المقابل الإجمالي لهذا العقد {price}، ويلتزم بسداده [الطرف الملتزم بالسداد].
      - تُسدَّد كل فاتورة خلال {payment-period} من تسلّمها.
  liability: { heading: المسؤولية }
