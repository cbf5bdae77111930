import { useLayoutEffect, useState } from 'preact/hooks';
import type { GuidedGame } from '../../play/guided-game';
import type { RulesetTypes } from '../../engine/ruleset';
import { Button } from '../common/Button';
import { focusQuestion } from '../game/focus';
import { guidedArea } from '../map/ringed-area';
import type { Cue, Guide } from '../kit/guide';
import { pointAt, targetOf } from './pointing';

/** The ways back from wherever a learner has wandered. */
const RETURNS: readonly Cue[] = ['Cancel', 'Close', 'Back', 'Dismiss', 'Keep', 'Battle'].map((press) => ({
  press,
  say: 'You are free to look about. Tap the ringed button to go on.',
}));

const STRAYED = 'That is legal, but this game follows one plan, so it was put back. ';

/** The strip over a guided game, which says what to tap and why. */
export function GuidePanel<T extends RulesetTypes>({
  guide,
  game,
}: {
  guide: Guide<T>;
  game: GuidedGame<T>;
}) {
  const screen = game.match.screen.value;
  const played = game.played.value;
  const index = guide.steps.findIndex(({ cues }, nth) => nth >= played && cues);
  const {
    story = index < 0 ? guide.lastStory : 'Watch what follows.',
    notes = [],
    cues = guide.lastCues ?? [],
    shows,
  } = guide.steps[index] ?? {};
  const [playing, setPlaying] = useState(false);
  const waiting = screen.kind !== 'board' || screen.interlude !== null || index > played || playing;

  const [read, setRead] = useState({ index, notes: 0 });
  const notesRead = read.index === index ? read.notes : 0;
  const [cue, setCue] = useState<Cue>();
  const note = waiting || cue?.press === 'Carry on' ? undefined : notes[notesRead];

  useLayoutEffect(() => {
    const look = () => {
      setPlaying(!!document.querySelector('.frame[data-playing]'));
      const onward: Cue = { press: 'Carry on', say: story };
      const over: Cue = { say: document.querySelector('.replay') ? '' : guide.farewell };
      const found = document.querySelector('.result, .replay')
        ? over
        : [onward, ...(waiting ? [] : [...cues.toReversed(), ...RETURNS])].find(targetOf);
      setCue((old) => (old?.say === found?.say && old?.press === found?.press ? old : found));
      const pointed = note === undefined ? found : undefined;
      pointAt(pointed && targetOf(pointed));
      guidedArea.value = pointed?.tap ?? (note === notes[0] ? shows : undefined) ?? null;
    };
    look();
    const observer = new MutationObserver(look);
    observer.observe(document.body, { childList: true, characterData: true, subtree: true });
    return () => observer.disconnect();
  }, [index, waiting, note]);
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, () => (game.strayed.value = false), { signal: listening.signal });
    return () => {
      listening.abort();
      guidedArea.value = null;
    };
  }, [game]);

  const readOn = () => {
    setRead({ index, notes: notesRead + 1 });
    if (notesRead + 1 === notes.length) focusQuestion();
  };
  if (cue?.say === '') return null;
  return (
    <aside class="coach" aria-label="Guide">
      <p aria-live="polite" aria-atomic tabIndex={0}>
        {game.strayed.value && <b>{STRAYED}</b>}
        {note ?? cue?.say ?? (waiting ? story : cues[0]?.say)}
      </p>
      {note !== undefined && (
        <Button tone="primary" onClick={readOn}>
          Next
        </Button>
      )}
      <progress aria-label="How far the guided game has come" max={guide.steps.length} value={played} />
    </aside>
  );
}
