/** Change it with any change to what the engine reports: cached analyses and attestations carry it. */
export const RULES_VERSION = "2026.12.31.21";
