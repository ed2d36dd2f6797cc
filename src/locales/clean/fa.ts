export const clean = {
  removed: {
    revision: "تغییرات، که پذیرفته شد: {{count, number}}",
    comment: "یادداشت‌ها: {{count, number}}",
    hidden: "متن پنهان: {{count, number}}",
    property: "مشخصات سند: {{count, number}}",
    people: "سوابق اشخاص: {{count, number}}",
    path: "مسیر فایل‌ها و الگوها: {{count, number}}",
    data: "داده‌های برنامه‌های دیگر: {{count, number}}",
    history: "نشانه‌های سابقهٔ ویرایش: {{count, number}}",
  },
  left: "این فایل‌های درج‌شده یا پیوندی پاک‌سازی نشد. خودتان بررسی کنید:",
};
