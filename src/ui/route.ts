import { signal } from '@preact/signals';
import { stepsBackToHome } from './back';

// Routes live in the hash, which works from any sub-path of any static host.
const routeInHash = () => {
  const [, kind, id = ''] = /^#\/(game|learn)\/([\w-]+)$/.exec(location.hash) ?? [];
  return { kind: kind ?? 'home', id };
};

export const route = signal(routeInHash());

addEventListener('hashchange', () => (route.value = routeInHash()));

function leaveHomeFor(hash: string): void {
  location.hash = hash;
  history.replaceState({ fromHome: true }, '');
}

export const goToGame = (id: string) => leaveHomeFor(`/game/${id}`);

export const goToGuide = (ruleset: string) => leaveHomeFor(`/learn/${ruleset}`);

/** It goes back where it can, so that the back button on the home screen leaves the app. */
export function goHome(): void {
  const steps = stepsBackToHome();
  if (steps > 0) history.go(-steps);
  else location.replace('#/');
}
