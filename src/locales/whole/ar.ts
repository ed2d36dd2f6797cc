export const whole = {
  title: "العقد كله",
};
