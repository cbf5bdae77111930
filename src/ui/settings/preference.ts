import { signal } from '@preact/signals';

/** One of a few options, kept for every game on this device. */
export function preference<Option extends string>(name: string, options: readonly Option[], usual: Option) {
  const key = `bivouac.${name}`;
  const kept = (): Option => {
    try {
      return options.find((each) => each === localStorage.getItem(key)) ?? usual;
    } catch {
      return usual;
    }
  };
  const chosen = signal(kept());
  const choose = (option: Option) => {
    chosen.value = option;
    try {
      localStorage.setItem(key, option);
    } catch {
      // It still holds until the app is closed.
    }
  };
  return { options, chosen, choose };
}
