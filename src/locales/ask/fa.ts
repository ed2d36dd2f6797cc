export const ask = {
  title: "پرسش",
};
