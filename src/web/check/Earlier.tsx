import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { AttemptSummary } from '../../contract/assignments';
import type { HandInSummary } from '../../contract/handIns';
import { LOCALES } from '../../messages/catalogue';
import type { CheckPhrase } from '../../messages/en/checkPage';
import { checkFragment } from '../route';
import { Refused, useAnswer } from './answers';
import type { Course } from './course';
import { PageLanguage, usePhrases } from './language';
import { earlierChecks, forgetChecks } from './sending';

export function Attempts({ attempts }: { attempts: readonly AttemptSummary[] }): VNode {
  const phrase = usePhrases();
  // The same files handed in twice are one attempt.
  const newestFirst = [...new Map(attempts.map((attempt) => [attempt.number, attempt])).values()].reverse();
  return (
    <section class="earlier">
      <h3>{phrase('earlier.attempts')}</h3>
      {attempts.length === 0 && <p>{phrase('earlier.noAttempt')}</p>}
      <ul>
        {newestFirst.map(({ number, at, late }, index) => (
          <li>
            <Time at={at} />
            <span>
              {late && <span class="badge">{phrase('earlier.late')}</span>}{' '}
              {index === 0 && <span class="badge">{phrase('earlier.counts')}</span>}{' '}
              {phrase('earlier.attempt', { number })}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function EarlierChecks({ course, onForget }: { course: Course; onForget: () => void }): VNode | null {
  const phrase = usePhrases();
  const [checks, reload] = useAnswer(() => earlierChecks(course));
  if (!checks || (checks.ok && checks.body.length === 0)) return null;
  const forget = (): void => {
    forgetChecks();
    onForget();
    reload();
  };
  return (
    <section class="earlier">
      <h3>{phrase('earlier.checks')}</h3>
      {checks.ok ? (
        <ul>
          {checks.body.map((check) => (
            <li>
              <a href={checkFragment({ ...course.link, id: check.id })}>
                <Time at={check.createdAt} />
              </a>
              <span>{resultOf(check, phrase)}</span>
            </li>
          ))}
        </ul>
      ) : (
        <Refused refusal={checks.body} retry={reload} />
      )}
      {!course.student && (
        <button class="button small" onClick={forget}>
          {phrase('earlier.forget')}
        </button>
      )}
    </section>
  );
}

function resultOf({ status, mark, maxPoints = 0 }: HandInSummary, phrase: CheckPhrase): string {
  if (status === 'queued' || status === 'running') return phrase(`queue.${status}`);
  if (mark === undefined) return phrase('earlier.noMark');
  return typeof mark === 'number' ? phrase('earlier.points', { mark, maxPoints }) : phrase('earlier.mark', { mark });
}

function Time({ at }: { at: string }): VNode {
  const locale = LOCALES[useContext(PageLanguage)];
  return <time dateTime={at}>{new Date(at).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' })}</time>;
}
