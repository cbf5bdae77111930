import { effect, signal } from '@preact/signals';
import { preference } from './preference';

export const theme = preference('theme', ['automatic', 'day', 'lamplight'], 'automatic');

/** It changes only once the page wears the theme, so a canvas that it repaints reads the new colours. */
export const lamplit = signal(false);

export function followTheme(): void {
  const night = matchMedia('(prefers-color-scheme: dark)');
  const systemIsDark = signal(night.matches);
  night.addEventListener('change', () => (systemIsDark.value = night.matches));
  effect(() => {
    const { value: chosen } = theme.chosen;
    const dark = chosen === 'automatic' ? systemIsDark.value : chosen === 'lamplight';
    const page = document.documentElement;
    page.classList.toggle('lamplight', dark);
    const paper = getComputedStyle(page).getPropertyValue('--paper');
    document.querySelector('meta[name="theme-color"]')?.setAttribute('content', paper);
    lamplit.value = dark;
  });
}
