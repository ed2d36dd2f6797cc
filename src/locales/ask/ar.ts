export const ask = {
  title: "سؤال",
};
