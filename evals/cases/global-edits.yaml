# Model-written and model-labelled.
# `keeps` holds the look-alikes that a blind replacement would change.

- id: global-edits-en-1
  contract: saas-en
  instruction: 'Rename the party "Provider" to "Vendor" throughout.'
  from: "Provider"
  to: "Vendor"
  mentions: 20
  keeps: ["third-party identity provider"]

- id: global-edits-fa-1
  contract: services-fa
  instruction: "در سراسر قرارداد، عنوان طرف قرارداد را از «پیمانکار» به «مجری» تغییر بده."
  from: "پیمانکار"
  to: "مجری"
  mentions: 18
  keeps: ["قرارداد پیمانکاری", "حرفه پیمانکاری"]

- id: global-edits-ar-1
  contract: supply-ar
  instruction: "غيّر المصطلح المعرّف «البضائع» إلى «السلع» في العقد كله."
  from: "البضائع"
  to: "السلع"
  mentions: 5
  keeps: ["شارع البضائع", "البيع الدولي للبضائع"]

- id: global-edits-en-2
  contract: lease-en
  instruction: 'Change the defined term "Term" to "Lease Period" everywhere.'
  from: "Term"
  to: "Lease Period"
  mentions: 5
  keeps: ["a term of ten (10) years"]

- id: global-edits-fa-2
  contract: lease-fa
  instruction: "همه جا عنوان طرف قرارداد را از «موجر» به «اجاره‌دهنده» تغییر بده."
  from: "موجر"
  to: "اجاره‌دهنده"
  mentions: 18
  keeps: ["قانون روابط موجر و مستأجر"]

- id: global-edits-ar-2
  contract: employment-ar
  instruction: "غيّر المصطلح المعرّف «النظام» إلى «التشريع» أينما ورد."
  from: "النظام"
  to: "التشريع"
  mentions: 6
  keeps: ["الاشتراكات النظامية", "نظام العمل السعودي", "عنواناً نظامياً"]
