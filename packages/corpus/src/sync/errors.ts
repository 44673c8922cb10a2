/** A sync that could not be applied. Its message goes to health, so it never holds the feed's address. */
export class SyncError extends Error {}

/** The source has no zip for an ecosystem. */
export class MissingZip extends SyncError {}
