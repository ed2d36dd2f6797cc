export const draft = {
  title: "صياغة",
};
