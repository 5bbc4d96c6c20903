import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameResult } from '../../contract/game';
import { insist, type ApiResult } from '../api/request';
import { shortName } from '../common/format';
import { KINDS, viewPath } from '../game/kinds';
import { creatorsFragment, gameFragment } from '../route';
import { savedGames, type SavedGame } from '../savedGames';

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function YourGames(): VNode | null {
  const [games] = useState(savedGames);
  const answers = useResults(games);
  // Hidden but not forgotten: the referee may just have been started on another database.
  const existing = games.filter(({ id }) => answers[id]?.status !== 404);
  if (existing.length === 0) return null;
  return (
    <nav aria-labelledby="your-games">
      <h2 id="your-games">Your games</h2>
      <ul>
        {existing.map((game) => {
          const answer = answers[game.id];
          return <GameRow key={fragmentOf(game)} game={game} result={answer?.ok ? answer.body : undefined} />;
        })}
      </ul>
    </nav>
  );
}

function fragmentOf({ seat, ...game }: SavedGame): string {
  return seat ? gameFragment({ ...game, role: seat }) : creatorsFragment(game);
}

function GameRow({ game, result }: { game: SavedGame; result?: GameResult }): VNode {
  const leadersFirst = result?.players.toSorted((a, b) => b.score - a.score);
  const players = leadersFirst?.map(({ name, score }) => `${shortName(name)} ${score}`) ?? game.names;
  return (
    <li>
      <a href={fragmentOf(game)}>
        <strong>{KINDS[game.kind].title}</strong>
        {result?.status === 'finished' && <span class="badge">Finished</span>}
        {game.seat && <span class="line clipped">Seat of {game.names[game.seat.seat]}</span>}
        <span class="line clipped">{players.join(', ')}</span>
        {game.savedAt && <time class="line">{DATE.format(game.savedAt)}</time>}
      </a>
    </li>
  );
}

/** By game id. Asked for one at a time, so that a new game never waits behind them. */
function useResults(games: readonly SavedGame[]): Record<string, ApiResult<GameResult> | undefined> {
  const [answers, setAnswers] = useState<Record<string, ApiResult<GameResult> | undefined>>({});
  useEffect(() => {
    const asking = new AbortController();
    void (async (): Promise<void> => {
      for (const { kind, id } of games) {
        const answer = await insist<GameResult>({ method: 'GET', path: `${viewPath(kind, id)}/result` }, asking.signal);
        setAnswers((before) => ({ ...before, [id]: answer }));
      }
    })();
    return () => asking.abort();
  }, [games]);
  return answers;
}
