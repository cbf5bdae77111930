import { signal } from '@preact/signals';

/** A value that is kept on this device. `read` is given its text, or null if there is none. */
export function kept<Value extends string | number>(name: string, read: (text: string | null) => Value) {
  const key = `bivouac.${name}`;
  const stored = () => {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  };
  const chosen = signal(read(stored()));
  const choose = (value: Value) => {
    chosen.value = value;
    try {
      localStorage.setItem(key, `${value}`);
    } catch {
      // It still holds until the app is closed.
    }
  };
  return { chosen, choose };
}

/** One of a few options, kept for every game on this device. */
export function preference<Option extends string>(name: string, options: readonly Option[], usual: Option) {
  return { options, ...kept(name, (text) => options.find((each) => each === text) ?? usual) };
}
