// In minutes.

export const HOUR = 60;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;
