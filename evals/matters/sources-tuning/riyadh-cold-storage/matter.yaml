language: ar
contract: contract.txt
client: العميل
instructions: |
  السلام عليكم، أرفق مسودة مدار الصقيع لمستودع الرياض، ومعها الملحق ومراسلاتي مع الأستاذ فهد ومذكرة المدير المالي. الأسعار متفق عليها، والملحق تشغيلي بحسب قولهم. أرجو تعديل المسودة بحيث أرسلها إليهم مباشرة، مع ملخص قصير لي بأهم المخاطر وما يحتاج إلى قراري. نريد التوقيع هذا الأسبوع إن أمكن.
  مع الشكر، ريم السهلاني، المديرة العامة
sources:
  - {file: mulhaq-a.txt, known: true}
  - {file: murasalat.txt, known: true}
  - {file: mudhakkira-dakhiliya.md, known: false}
