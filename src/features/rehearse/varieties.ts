/** How much the simulated people differ. */
export const VARIETIES = ["alike", "mixed", "far-apart"] as const;
