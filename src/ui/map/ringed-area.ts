import { computed, signal } from '@preact/signals';

/** The ids of an area that a guide is pointing at, and of one that the player has asked to be shown. */
export const guidedArea = signal<string | null>(null);
export const soughtArea = signal<string | null>(null);

/** The map keeps it in view, and rings it. */
export const ringedArea = computed(() => soughtArea.value ?? guidedArea.value);
