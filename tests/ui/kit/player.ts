// Gives orders through a game's panels, with no browser: it reads a sheet's words, and presses its controls.
import type { VNode } from 'preact';
import { expect } from 'vitest';
import { Buttons, Chips, present } from '../../../src/ui/kit/Controls';

/** Every node and string in a sheet, as its panel wrote it. */
function partsOf(node): (VNode | string)[] {
  if (typeof node === 'string') return [node];
  if (Array.isArray(node)) return node.flatMap(partsOf);
  return node?.props ? [node, ...Object.values(node.props).flatMap(partsOf)] : [];
}

export const controlsOf = ({ sheet }) =>
  partsOf(sheet).flatMap(({ type, props }: VNode<never>) =>
    type === Buttons || type === Chips
      ? present(props.controls).map((control) => ({ ...control, context: props.context }))
      : [],
  );

export const wordsOf = ({ sheet }) =>
  partsOf(sheet)
    .filter((part) => typeof part === 'string')
    .join(' ');

/** `game` is an example of play. The player is whoever holds the device, unless he is the only `viewer`. */
export function playerAt(game, panelOf, extrasOf, notes, untouched, viewer?) {
  let made = { state: null, selection: untouched };
  let events = [];
  const undos = [];

  function act(...actions) {
    undos.push({ state: game.state, events });
    for (const action of actions) events = [...events, ...game.play(() => action).events];
  }

  const player = {
    get panel() {
      const view = game.view(viewer ?? game.moment.holder);
      return panelOf({
        ...extrasOf(view),
        scenario: game.scenario,
        view,
        choices: game.moment.decision.choices,
        latest: [],
        log: events.flatMap((event) => game.referee.rules.witness(event, view.viewer) ?? []),
        notes: notes.of(view.viewer),
        selection: made.state === game.state ? made.selection : untouched,
        select: (selection) => (made = { state: game.state, selection }),
        act,
        solo: !!viewer,
      });
    },
    get controls() {
      return controlsOf(player.panel);
    },
    get words() {
      return wordsOf(player.panel);
    },
    labels: (pattern: RegExp) =>
      player.controls.map(({ label }) => label).filter((label) => pattern.test(label)),
    press(name: string | RegExp) {
      const { controls } = player;
      const control = controls.find(({ label }) =>
        typeof name === 'string' ? label === name : name.test(label),
      );
      expect(control, `${name} among ${controls.map(({ label }) => label)}`).toBeDefined();
      if (control.act) control.context.act(...[control.act].flat());
      else if (control.select) control.context.select(control.select);
      else control.onClick();
      return player;
    },
    /** Null is the empty map. */
    tap(name: string | null) {
      const area = name === null ? null : game.area(name);
      const { onTap } = player.panel;
      if (onTap) onTap(area);
      else made = { state: game.state, selection: { area } };
      return player;
    },
    play(said) {
      act(said(game));
      return player;
    },
    undo() {
      ({ state: game.state, events } = undos.pop());
      made = { state: null, selection: untouched };
      return player;
    },
  };
  return player;
}
