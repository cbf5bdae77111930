import { signal } from '@preact/signals';

/** The id of an area that a guide is pointing at. The map keeps it in view, and rings it. */
export const ringedArea = signal<string | null>(null);
