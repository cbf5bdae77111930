/** A fault in what the user asked for. It is printed plainly, with no stack. */
export class UsageError extends Error {}
