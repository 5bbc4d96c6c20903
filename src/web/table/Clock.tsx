import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ClockView } from '../../contract/clock';
import { serverNow } from '../api/request';
import { Icon } from '../common/Icon';
import { clockOf } from '../game/kinds';
import type { TableProps } from './tableProps';

const URGENT_SECONDS = 5;
const TICK_MS = 250;

const WORDS = {
  running: { note: 'At 0:00 a bot plays', press: 'Pause the clock' },
  scoring: { note: 'At 0:00 the point is given', press: 'Pause the clock' },
  waiting: { note: 'Starts with the first move', press: 'Start the clock' },
  paused: { note: 'Paused', press: 'Resume the clock' },
};

/** The game's clock as it is now, whichever step is on show. */
export function Clock({ view, switchClock }: TableProps): VNode | null {
  const clock = clockOf(view);
  const seconds = useSecondsLeft(clock);
  if (seconds === undefined) return null;
  const { clockState } = clock;
  const { note, press } = WORDS[clockState ?? (view.legalActions.includes('winGame') ? 'scoring' : 'running')];
  const isUrgent = !clockState && seconds <= URGENT_SECONDS;
  return (
    <div class="clock" role="group" aria-label="Clock">
      <span class={isUrgent ? 'countdown urgent' : `countdown ${clockState ?? ''}`} role="timer" aria-label="Time left">
        <Icon name="clock" />
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
      </span>
      {switchClock && (
        <button
          type="button"
          class="key"
          aria-label={press}
          title={press}
          onClick={() => switchClock(clockState ? 'resumeClock' : 'pauseClock')}
        >
          <Icon name={clockState ? 'play' : 'pause'} />
        </button>
      )}
      <small aria-live="polite">{note}</small>
    </div>
  );
}

/** Undefined while nothing is timed. */
function useSecondsLeft({ deadline, secondsLeft, turnSeconds = 0 }: ClockView): number | undefined {
  const [, tick] = useState(0);
  useEffect(() => {
    if (!deadline) return undefined;
    const timer = setInterval(() => tick(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [deadline]);
  if (!deadline) return secondsLeft;
  return Math.min(turnSeconds, Math.max(0, Math.ceil((Date.parse(deadline) - serverNow()) / 1000)));
}
