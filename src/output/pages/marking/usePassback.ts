import { useLayoutEffect, useState } from 'preact/hooks';
import type { PassbackView, SendingState } from '../../../contract/lti';
import { grouped } from '../../../support/words';
import { useLoaded, type Loaded } from '../report/useLoaded';
import { useMarking } from './markingContext';

const BUSY_MS = 2000;
const IDLE_MS = 20_000;

/** What needs the teacher comes first. */
export const STATES: Record<SendingState, string> = {
  refused: 'Refused',
  unreleased: 'Not released',
  held: 'Held',
  waiting: 'On the way',
  arrived: 'Arrived',
};

/** It also looks now and then, as a platform's going down or coming back is no change to the assignment. */
export function usePassback(): Loaded<PassbackView> {
  const { api, assignment } = useMarking();
  const [looks, setLooks] = useState(0);
  const loaded = useLoaded(() => api.json<PassbackView>('/passback'), [assignment.version, looks]);
  useLayoutEffect(() => {
    const { retryAt, students = [] } = loaded.value ?? {};
    const isBusy = looks === 0 || retryAt !== undefined || students.some(({ state }) => state === 'waiting');
    const timer = setTimeout(() => setLooks(looks + 1), isBusy && !document.hidden ? BUSY_MS : IDLE_MS);
    return () => clearTimeout(timer);
  }, [loaded]);
  return loaded;
}

/** "1 refused · 12 arrived". */
export function passbackTally({ students }: PassbackView): string {
  return Object.entries(STATES)
    .flatMap(([state, word]) => {
      const { length } = students.filter((student) => student.state === state);
      return length > 0 ? `${grouped(length)} ${word.toLowerCase()}` : [];
    })
    .join(' · ');
}
