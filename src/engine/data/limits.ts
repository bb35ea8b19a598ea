/** The format of the data that this release stores. See "Stored data" in docs/architecture.md. */
export const SCHEMA_VERSION = 2;

/** The largest number that a sheet or a dialog accepts. */
export const MAX_WHOLE = 999;

/** The most that a purse or a stack holds. */
export const MAX_COUNT = 999_999_999;

export const MAX_TARGETS = 100;

/** The most rows that a table can import at once. */
export const MAX_ROWS = 5000;
