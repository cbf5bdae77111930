// What can go wrong with a stored game or a game file, in the words that the player reads.

export class StaleGame extends Error {
  constructor() {
    super('This game has been played on, changed or deleted in another window.');
  }
}

export class NoSuchGame extends Error {
  constructor() {
    super('There is no such game on this device.');
  }
}

export class Deleted extends Error {
  constructor() {
    super('This game has been deleted, and can still be restored.');
  }
}

export class NoAnswer extends Error {
  constructor() {
    super('The device’s storage does not answer. If Bivouac is open in another tab, close that.');
  }
}

/** The storage or the file could be reached, and what is in it cannot be used. */
export class Unreadable extends Error {}

export class TooNew extends Unreadable {
  constructor() {
    super('A newer Bivouac saved this. Update the app to open it.');
  }
}

export class Damaged extends Unreadable {
  constructor(part: string) {
    super(`This game is damaged: its ${part} cannot be read.`);
  }
}
