export const whole = {
  title: "کل قرارداد",
};
