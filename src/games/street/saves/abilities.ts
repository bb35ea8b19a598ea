export const ABILITIES = ["body", "intellect", "psyche"] as const;
export type Ability = (typeof ABILITIES)[number];

export const SAVE_VERDICTS = ["success", "failure"] as const;
export type SaveVerdict = (typeof SAVE_VERDICTS)[number];
