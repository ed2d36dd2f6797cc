export const clean = {
  removed: {
    revision: "تغييرات قُبلت: {{count, number}}",
    comment: "التعليقات: {{count, number}}",
    hidden: "النص المخفي: {{count, number}}",
    property: "خصائص المستند: {{count, number}}",
    people: "سجلات الأشخاص: {{count, number}}",
    path: "مسارات الملفات والقوالب: {{count, number}}",
    data: "بيانات برامج أخرى: {{count, number}}",
    history: "علامات سجل التحرير: {{count, number}}",
  },
  left: "لم تُنظَّف هذه الملفات المضمَّنة أو المرتبطة. راجعها بنفسك:",
};
