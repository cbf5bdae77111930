// What the npm scripts that take a name can run.

/** A program and its arguments. */
export type Command = [program: string, ...args: string[]];

export interface Task {
  about: string;
  /** What must be run first. */
  needs?: Command;
  /** It is also given whatever follows the task's name. */
  command: Command;
}

const node = (file: string): Command => [process.execPath, '--import', '@oxc-node/core/register', file];

const playwright = (folder: string): Command => [
  process.execPath,
  'node_modules/@playwright/test/cli.js',
  'test',
  `--config=${folder}`,
];

export const TASKS: Record<string, Record<string, Task>> = {
  bench: {
    'random-play': { about: 'actions a second [CAMPAIGN...]', command: node('tools/bench/random-play.ts') },
    ladder: {
      about: 'how often each player beats another [CAMPAIGN...] [PLAYER...] [PLAYER:RIVAL...] [SIDE]',
      command: node('tools/bench/ladder.ts'),
    },
    turns: {
      about: 'a turn of departments with hard computers in every seat but one',
      command: node('tools/bench/turns.ts'),
    },
    thinking: {
      about: 'how long the computer takes over a turn [CAMPAIGN...]',
      command: node('tools/bench/thinking.ts'),
    },
    history: {
      about: 'whether the computer’s games look like the war [CAMPAIGN...]',
      command: node('tools/bench/history.ts'),
    },
    files: { about: 'checking and playing large campaigns', command: node('tools/bench/large-files.ts') },
    saves: { about: 'what a save costs in Chromium', command: node('tools/bench/saves.ts') },
    'long-war': {
      about:
        'saving and reopening a war of six seats, on its last turn against its second [random|normal] [ROUNDS]',
      command: node('tools/bench/long-war.ts'),
    },
    taps: {
      about:
        'taps to finish a game [CAMPAIGN] [hand|suggestions] [SIDE] [--before FOLDER] [--app FOLDER] [--seeds 1,2] [--list]',
      command: node('tools/bench/taps/main.ts'),
    },
    phone: {
      about: 'the app on a slow phone [start|taps|gestures|heap|lighthouse...]',
      command: node('tools/bench/phone/main.ts'),
    },
  },
  generate: {
    maps: {
      about: 'each hex map and geometry, from its source [MAP...]',
      command: node('tools/maps/main.ts'),
    },
    schema: { about: 'docs/campaign.schema.json', command: node('tools/generate/schema.ts') },
    saves: {
      about: 'a test’s save for each campaign that has none',
      command: node('tools/generate/saves.ts'),
    },
    screenshots: { about: 'the README’s pictures', command: playwright('tools/generate/screenshots') },
  },
  train: {
    planner: {
      about: 'a game’s weights for the shared planner, by self-play: GAME [SEED]',
      command: node('tools/train/planner/main.ts'),
    },
    thumb: {
      about: 'the weights of a game’s rules of thumb, by self-play: GAME [BATCHES] [SEED]',
      command: node('tools/train/thumb.ts'),
    },
  },
  'test:extra': {
    webkit: {
      about: 'a journey in WebKit, which it installs if need be',
      needs: node('tests/webkit/get-webkit.ts'),
      command: ['xvfb-run', '-a', ...playwright('tests/webkit')],
    },
    firefox: { about: 'a journey in Firefox', command: playwright('tests/firefox') },
    install: {
      about: 'the package, installed from a tarball and from git',
      command: playwright('tests/install'),
    },
  },
};
