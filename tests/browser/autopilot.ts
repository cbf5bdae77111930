// Plays both sides of a game from inside the page, by the app's own suggestions. It is quick, and uses no touch.

declare global {
  /** Presses one button, and gives its name once the screen has answered. Null when the game is over. */
  const pressOn: (onAnswer?: () => void) => Promise<string | null>;
}

export function autopilot() {
  const nap = () => new Promise((done) => setTimeout(done, 8));
  const nameOf = (button: Element) => button.getAttribute('aria-label') ?? button.textContent!.trim();
  const live = (selector: string) =>
    [...document.querySelectorAll<HTMLElement>(selector)].filter((each) => !each.closest('[inert]'));
  const words = () =>
    live('.top-bar, .sheet, .battle, .curtain')
      .map((each) => each.textContent)
      .join();
  const wanted = () => {
    const named = (name: string) => live('button').find((button) => nameOf(button) === name);
    const main = live('.battle footer .primary, .sheet > .buttons > .primary')[0];
    const onward = main && /^(Pass to|Carry on|Back to the table)/.test(nameOf(main)) ? main : undefined;
    // A step at a time, so that one press is one action.
    const step = named('One step') ?? named('Do it');
    return named('Hold to look') ?? step ?? onward ?? named('Suggest a move') ?? main;
  };
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

  Object.assign(window, {
    async pressOn(onAnswer = () => {}) {
      for (;;) {
        // The buttons on the map follow the sheet by a frame.
        await frame();
        await frame();
        if (document.querySelector('.result')) return null;
        const button = wanted();
        if (!button || button.ariaDisabled) continue;
        const [name, before] = [nameOf(button), words()];
        button.click();
        for (let naps = 0; words() === before; naps++) {
          if (naps > 1000) throw new Error(`Nothing came of “${name}” at: ${before}`);
          await nap();
        }
        onAnswer();
        // Routine would otherwise go on by itself, while the test is looking.
        live('.chip')
          .find((chip) => nameOf(chip) === 'Stop')
          ?.click();
        return name;
      }
    },
  });
}
