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
  offline: { note: 'Not known while offline', press: 'Pause the clock' },
};

/** The game's clock as it is now, whichever step is on show. */
export function Clock({ view, connection, switchClock }: TableProps): VNode | null {
  const clock = clockOf(view);
  const seconds = useSecondsLeft(clock);
  if (seconds === undefined || connection === 'deleted') return null;
  const { clockState } = clock;
  // If it is the referee that is away, nothing happens at 0:00, and the turn gets new time.
  const isUnknown = connection === 'lost' && !clockState;
  const running = view.legalActions.includes('winGame') ? 'scoring' : 'running';
  const state = isUnknown ? 'offline' : (clockState ?? running);
  const { note, press } = WORDS[state];
  const isUrgent = state === running && seconds <= URGENT_SECONDS;
  return (
    <div class="clock" role="group" aria-label="Clock">
      <span class={isUrgent ? 'countdown urgent' : `countdown ${state}`} role="timer" aria-label="Time left">
        <Icon name="clock" />
        {isUnknown ? '–:––' : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`}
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
