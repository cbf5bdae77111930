// What the player sees once the app has nothing more to do by itself, and what he may tap.

export const KINDS = [
  'picking',
  'confirming',
  'ordering',
  'battle',
  'news',
  'ending',
  'asking',
  'taking',
] as const;
export type Kind = (typeof KINDS)[number];

export interface Control {
  nth: number;
  name: string;
  /** Its first class: "button", "chip", "tile" and so on. */
  shape: string;
  chosen: boolean;
  /** The label of the section that it is in. */
  within: string;
}

export interface Sight {
  title: string;
  /** It explains the marks while moves are on the map. */
  legend: string;
  controls: Control[];
  /** Whether stacks can be dragged. A drag counts as a tap. */
  drags: boolean;
  over: boolean;
}

export type Tap = { kind: Kind } & ({ control: Control } | { area: string; from?: string });

declare global {
  const player: { look(): Promise<Sight>; tap(tap: Tap): Promise<void> };
}

/**
 * Runs in the page. Waiting is not counted, so pauses are cut short, and every fresh seed is the same.
 * Given `plans`, the computer answers with those in turn.
 */
export function installPlayer({ seed, plans }: { seed: number; plans: unknown[] | null }) {
  const random = crypto.getRandomValues.bind(crypto);
  Object.assign(crypto, {
    getRandomValues: (list: Int32Array<ArrayBuffer>) =>
      list instanceof Int32Array ? list.map((_, nth) => Math.imul(seed + nth, 0x9e3779b1)) : random(list),
  });

  const awaited = new Set<unknown>();
  const [later, cancel] = [setTimeout.bind(window), clearTimeout.bind(window)];
  Object.assign(window, {
    setTimeout(run: () => void, ms = 0) {
      // The longer ones are limits on the database and the computer, not pauses.
      if (ms >= 8000) return later(run, ms);
      const timer = later(() => (awaited.delete(timer), run()), ms / 200);
      awaited.add(timer);
      return timer;
    },
    clearTimeout: (timer: number) => (awaited.delete(timer), cancel(timer)),
  });

  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...args) {
    const tx = transaction.apply(this, args);
    awaited.add(tx);
    tx.addEventListener('complete', () => awaited.delete(tx));
    return tx;
  };

  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (this: Worker, call: { id: string; path?: string[] }, ...rest: []) {
    const [job] = call.path ?? [];
    // Painting the map would take most of the time, and its places can be tapped once it has been laid out.
    if (job === 'paint' || (job === 'drawOverlay' && document.querySelector('.map-seat'))) return;
    if (job !== 'think') return post.call(this, call, ...rest);
    awaited.add(call.id);
    this.addEventListener('message', ({ data }) => awaited.delete(data.id));
    if (!plans) return post.call(this, call, ...rest);
    const data = { id: call.id, type: 'RAW', value: plans.shift() };
    later(() => this.dispatchEvent(new MessageEvent('message', { data })));
  };

  const live = (selector: string) =>
    [...document.querySelectorAll<HTMLElement>(selector)].filter(
      (each) => !each.closest('[inert]') && each.getClientRects().length > 0,
    );
  const buttons = () =>
    live(`${document.querySelector('dialog[open]') ? 'dialog[open] ' : ''}button:not([aria-disabled])`);
  const frame = () => new Promise((done) => requestAnimationFrame(() => later(done)));
  async function drag(from: string, to: string) {
    const point = (type: string, area: string) => {
      const { x, y, width, height } = live(`[data-area="${area}"]`)[0].getBoundingClientRect();
      const init = { clientX: x + width / 2, clientY: y + height / 2, isPrimary: true, bubbles: true };
      live('.map-surface')[0].dispatchEvent(new PointerEvent(type, init));
    };
    point('pointerdown', from);
    await new Promise((done) => later(done, 20));
    // Panning is not counted, for a drag or a tap, so the map is taken to be in sight.
    document.elementFromPoint = () => live('.map-surface')[0];
    point('pointermove', to);
    point('pointerup', to);
  }
  const sight = (): Sight => ({
    title: live('.sheet h2, .battle > footer h2').at(-1)?.textContent ?? '',
    legend: live('.legend').at(-1)?.textContent ?? '',
    controls: buttons().map((button, nth) => ({
      nth,
      name: button.ariaLabel ?? button.textContent.trim(),
      shape: button.classList[0],
      chosen: button.ariaPressed === 'true',
      within: button.closest('section[aria-label], li[aria-label]')?.ariaLabel ?? '',
    })),
    drags: live('[data-drags]').length > 0,
    over: !!document.querySelector('.result'),
  });

  const page: typeof player = {
    async look() {
      // The map follows the sheet by a frame.
      for (let quiet = 0; quiet < 3; await frame())
        quiet = awaited.size > 0 || live('.thinking').length > 0 ? 0 : quiet + 1;
      return sight();
    },
    async tap(tap) {
      if ('from' in tap && tap.from) return drag(tap.from, tap.area);
      const target = 'area' in tap ? live(`[data-area="${tap.area}"]`)[0] : buttons()[tap.control.nth];
      target.dispatchEvent(new MouseEvent('click', { bubbles: true }));
    },
  };
  Object.assign(window, { player: page });
}

const fits = (name: string, words: string | RegExp) =>
  typeof words === 'string' ? name.startsWith(words) : words.test(name);

/** The control whose name begins so. Of several, the shortest is meant. */
export const find = ({ controls }: Pick<Sight, 'controls'>, words: string | RegExp) =>
  controls.filter(({ name }) => fits(name, words)).sort((a, b) => a.name.length - b.name.length)[0] as
    Control | undefined;

export function press(sight: Pick<Sight, 'controls'>, kind: Kind, words: string | RegExp): Tap | undefined {
  const control = find(sight, words);
  return control && { kind, control };
}

/** The part of the screen that has only these controls. */
export const only = ({ controls }: Sight, test: (control: Control) => boolean) => ({
  controls: controls.filter(test),
});

/** Puts away whatever has only to be read. */
export function readOn(sight: Sight): Tap | undefined {
  const battle = only(sight, ({ within }) => within.startsWith('Battle'));
  return (
    press(battle, 'battle', /^(Carry on|Close)$/) ?? press(sight, 'news', /^(Carry on|On to the battle)$/)
  );
}
