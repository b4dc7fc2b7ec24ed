/** Raise this when the same page would get another fingerprint. Stored ones are then re-based, and no date moves. */
export const FINGERPRINT_VERSION: number = 3;
