import { signal } from '@preact/signals';
import { leaveHomeFor, stepsBackToHome } from './common/back';

// Routes live in the hash, which works from any sub-path of any static host.
const routeInHash = () => {
  const [, kind, id = ''] = /^#\/(game|learn)\/([\w-]+)$/.exec(location.hash) ?? [];
  return { kind: kind ?? 'home', id };
};

export const route = signal(routeInHash());

addEventListener('hashchange', () => (route.value = routeInHash()));

export const goToGame = (id: string) => leaveHomeFor(`#/game/${id}`);

/** It goes up when the game on the screen must be read again from the store. */
export const openings = signal(0);

/** From the home screen or from any game, this one too. */
export function openAfresh(id: string): void {
  const { kind, id: open } = route.peek();
  if (kind === 'home') goToGame(id);
  else if (id === open) openings.value++;
  else location.replace(`#/game/${id}`);
}

export const goToGuide = (ruleset: string) => leaveHomeFor(`#/learn/${ruleset}`);

/** It goes back where it can, so that the back button on the home screen leaves the app. */
export function goHome(): void {
  const steps = stepsBackToHome();
  if (steps > 0) history.go(-steps);
  else location.replace('#/');
}
