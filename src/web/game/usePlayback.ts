import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { dwellOf, type Step } from './steps';

export const SPEEDS = [1, 2, 4];

/** Under a turn clock, watching the others' moves must leave most of the turn for one's own. */
const SHARE_OF_TURN = 0.25;

export interface Playback {
  /** The index of the step on the table. */
  cursor: number;
  atEnd: boolean;
  /** The viewer has gone back, as opposed to being shown moves that have just arrived. */
  isPast: boolean;
  playing: boolean;
  speed: number;
  setSpeed: (speed: number) => void;
  /** Pauses there; at the last step it follows the game again. */
  seek: (cursor: number) => void;
  togglePlaying: () => void;
  /** Shows the next step as soon as it arrives. */
  hurry: () => void;
}

/** Walks through the steps at a pace that people can follow, however fast they arrive. */
export function usePlayback(steps: readonly Step[], fromStart: boolean, turnSeconds?: number): Playback {
  const last = steps.length - 1;
  const [cursor, setCursor] = useState(fromStart ? 0 : last);
  const [playing, setPlaying] = useState(true);
  const [wentBack, setWentBack] = useState(false);
  const [speed, setSpeed] = useState(1);
  const shownAt = useRef(fromStart ? performance.now() : -Infinity);
  const show = (next: number): void => {
    shownAt.current = performance.now();
    setCursor(next);
    if (next >= last) setWentBack(false);
  };

  const step = steps[cursor];
  const atEnd = cursor === last;
  const longest = turnSeconds && !wentBack ? (turnSeconds * 1000 * SHARE_OF_TURN) / (last - cursor) : Infinity;
  const dwell = step ? Math.min(dwellOf(step) / speed, longest) : 0;
  // Not a frame later, by when the last step's timer could have undone a jump.
  useLayoutEffect(() => {
    if (!playing || atEnd) return undefined;
    const timer = setTimeout(() => show(cursor + 1), Math.max(0, shownAt.current + dwell - performance.now()));
    return () => clearTimeout(timer);
  }, [cursor, playing, last, dwell]);

  return {
    cursor,
    atEnd,
    isPast: wentBack && !atEnd,
    playing,
    speed,
    setSpeed,
    seek(wanted) {
      show(Math.max(0, Math.min(last, wanted)));
      setWentBack(wanted < last && last > 0);
      setPlaying(wanted >= last || last === 0);
    },
    togglePlaying() {
      if (atEnd) show(0);
      setWentBack(last > 0);
      setPlaying(atEnd || !playing);
    },
    hurry() {
      shownAt.current = -Infinity;
      setPlaying(true);
    },
  };
}
