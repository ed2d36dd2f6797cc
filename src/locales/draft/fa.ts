export const draft = {
  title: "نگارش",
};
