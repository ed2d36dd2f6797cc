# verbatim draft samples/answers-ar.yaml -o employment.docx
kind: employment
language: ar
side: employer
parties:
  employer:
    name: شركة الأفق لتحليل البيانات
    id: "1184420"
    address: دبي، شارع الشيخ زايد
    signatory: خالد المنصوري
  employee:
    name: سامر الحداد
    id: "784199012345671"
    address: دبي، حي البرشاء
    signatory: سامر الحداد
terms:
  date: ١٥ فبراير ٢٠٢٧
  job-title: محلل بيانات
  workplace: دبي
  start-date: 1/3/2027
  duration: سنتان
  probation: ٣ أشهر
  salary: ١٨٬٥٠٠ درهم
  weekly-hours: 40
  annual-leave: 30 يوماً
  notice-period: شهر
  law: دولة الإمارات العربية المتحدة
  courts: دبي
