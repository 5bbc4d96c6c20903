import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TournamentView } from '../../contract/pigStrategy';
import { complaintOf, STILL_TRYING } from '../api/complaints';
import { insist, type ApiResult } from '../api/request';
import { counted, percent } from '../common/format';
import { Icon } from '../common/Icon';
import { Page, WaitingPage } from '../common/Page';
import { tournamentPath } from '../game/kinds';

const TITLE = 'Pig tournament';
const POLL_MS = 1000;

export function TournamentPage({ id }: { id: string }): VNode {
  const answer = useTournament(id);
  if (answer === 'late') return <WaitingPage title={TITLE} problem={STILL_TRYING} />;
  if (!answer?.ok) return <WaitingPage title={TITLE} problem={answer && complaintOf(answer.body)} />;
  const { status, progress, ranking } = answer.body;
  if (status === 'failed') return <WaitingPage title={TITLE} problem="This tournament could not be finished." />;
  return (
    <Page title={TITLE} class="tournament-page">
      <main class="tournament">
        {ranking ? (
          <Ranking ranking={ranking} />
        ) : (
          <>
            <h2>The strategies are playing…</h2>
            <progress aria-label="Progress" value={progress} />
          </>
        )}
      </main>
    </Page>
  );
}

function Ranking({ ranking }: Required<Pick<TournamentView, 'ranking'>>): VNode {
  return (
    <>
      <h2>Ranking</h2>
      <p class="hint">
        Each entry meets {counted(ranking.length - 1, 'opponent')}. The chances are computed exactly, and a win is a
        chance above one half. Wins decide the rank, then the mean chance.
      </p>
      <table class="card">
        <thead>
          <tr>
            <th scope="col">Rank</th>
            <th scope="col">Entry</th>
            <th scope="col">Wins</th>
            <th scope="col" colSpan={2}>
              Mean chance
            </th>
          </tr>
        </thead>
        <tbody>
          {ranking.map(({ rank, name, wins, meanWinProbability }, index) => (
            <tr key={index} class={rank === 1 ? 'winner' : undefined}>
              <td class="crown">
                {rank} {rank === 1 && <Icon name="crown" />}
              </td>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              <td>{wins}</td>
              <td>{percent(meanWinProbability, 2)}</td>
              <td class="bar">
                <div class="meter">
                  <span style={{ '--share': meanWinProbability }} />
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

/** Asks again until the ranking is there. */
function useTournament(id: string): ApiResult<TournamentView> | 'late' | undefined {
  const [answer, setAnswer] = useState<ApiResult<TournamentView> | 'late'>();
  useEffect(() => {
    const asking = new AbortController();
    async function ask(): Promise<void> {
      const request = { method: 'GET', path: tournamentPath(id) } as const;
      const next = await insist<TournamentView>(request, asking.signal, () => setAnswer('late'));
      setAnswer(next);
      if (next?.ok && !['finished', 'failed'].includes(next.body.status)) setTimeout(() => void ask(), POLL_MS);
    }
    void ask();
    return () => asking.abort();
  }, [id]);
  return answer;
}
