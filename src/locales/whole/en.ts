export const whole = {
  title: "Whole contract",
};
