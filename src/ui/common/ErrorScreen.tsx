import type { ComponentChildren } from 'preact';
import { Tent } from '../art/Tent';
import { causeOf } from './error-words';

interface Props {
  title: string;
  error: unknown;
  advice?: string;
  /** The buttons that lead out. */
  children: ComponentChildren;
}

export function ErrorScreen({ title, error, advice, children }: Props) {
  return (
    <main class="trouble">
      <Tent />
      <h1>{title}</h1>
      <p role="alert">{causeOf(error)}</p>
      {advice && <p class="soft">{advice}</p>}
      <div class="buttons">{children}</div>
    </main>
  );
}
