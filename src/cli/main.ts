#!/usr/bin/env node
import { InvalidArgumentError, Option, program } from 'commander';
import { description, version } from '../../package.json';
import { PLAYERS } from '../ai/players';
import { campaignSchema } from '../campaign/json-schema';
import { didYouMean, nearest } from '../engine/problem';
import { listCampaigns } from './campaigns';
import { check } from './check';
import { UsageError } from './usage-error';
import { serve } from './serve';
import { MOST_GAMES, MOST_SEED, simulate } from './simulate';

const wholeNumber = (least: number, most: number) => (text: string) => {
  const number = /^\s*\d+\s*$/.test(text) ? Number(text) : NaN;
  if (number >= least && number <= most) return number;
  throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
};

const player = (side: string) =>
  new Option(`--${side} <player>`, `who plays that side`).choices(PLAYERS).default('random');

const PLAYERS_HELP = `
Besides random play and the three levels, a player may have one idea:
  sit-still        stays where it is
  rush             goes for the richest prize
  great-stack      gathers into one force
  raid             sends each force at whatever is nearest
  hold-objectives  only sits on the objectives
  take-empty       sends single pieces to take empty places that score
  split-up         splits into many small forces; not in daily marches or brigades`;

program.name('bivouac').description(description).version(version);

program
  .command('serve', { isDefault: true })
  .description('serve the app and print its address (the default)')
  .option('--port <number>', 'the port; 0 takes any free one', wholeNumber(0, 65535), 1864)
  .option('--host <host>', 'the address to listen on', 'localhost')
  .action(serve);

program
  .command('campaigns')
  .description('list the campaigns')
  .option('--json', 'print JSON')
  .action(listCampaigns);

program
  .command('check')
  .description('check campaign files, and list every problem')
  .argument('<file...>')
  .action(check);

program
  .command('schema')
  .description('print the JSON Schema of a campaign file, for editors')
  .action(() => console.log(campaignSchema().trimEnd()));

program
  .command('simulate')
  .description('play games out and report who won')
  .argument('<campaign>', 'the id of a campaign, or a campaign file')
  .option('--games <number>', 'how many games', wholeNumber(1, MOST_GAMES), 100)
  .option(
    '--seed <number>',
    'the first game’s seed; each later game takes the next',
    wholeNumber(0, MOST_SEED),
    1,
  )
  .addOption(player('union'))
  .addOption(player('confederate'))
  .option('--deeper-fog', 'add dummies and graded probes to a block campaign')
  .option('--records <file>', 'write each game’s battles and captures there, one JSON line a game')
  .option('--json', 'print JSON')
  .addHelpText('after', PLAYERS_HELP)
  .action(simulate);

/** Commander would take a mistyped command, and all that follows, for the arguments of `serve`. */
function checkCommand(typed: string | undefined): void {
  const names = ['help', ...program.commands.map((command) => command.name())];
  if (typed === undefined || typed.startsWith('-') || names.includes(typed)) return;
  const advice = didYouMean(nearest(typed, names)) || '; see bivouac --help';
  throw new UsageError(`there is no command "${typed}"${advice}`);
}

try {
  checkCommand(process.argv[2]);
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
