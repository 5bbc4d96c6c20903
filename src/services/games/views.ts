import type { ClockView } from '../../contract/clock';
import type { GameResult, GameView, PlayedGameView, PlayerView } from '../../contract/game';
import { randomnessOf } from '../../rules/chance/gameChance';
import type { Standing } from '../../rules/rulebook';
import type { GameRecord } from '../../storage/records';
import type { GameSnapshot } from './gameRunner';
import type { LiveGame } from './liveGame';

// Views name each field that they show, so that a new field of a state stays hidden until it is added here.

export function commonView(game: LiveGame, standing = game.rules.standing(game.state)): Omit<GameView, 'events'> {
  const { record, rules, state, latest } = game;
  return {
    id: record.id,
    game: record.kind,
    version: latest.version,
    status: standing.finished ? 'finished' : 'playing',
    randomness: randomnessOf(record.script),
    access: record.hostTokenHash === null ? 'open' : 'seats',
    label: record.label ?? undefined,
    legalActions: rules.legalActions(state),
  };
}

/** The common fields, the game's `own`, and last the events, which may be many. */
export function playedGameView<Own extends object>(answer: GameSnapshot, own: Own): PlayedGameView & Own {
  const { record, rules, state } = answer.game;
  const standing = rules.standing(state);
  const common = {
    players: playerViews(record, standing),
    currentPlayerId: standing.currentPlayerId,
    winnerIds: [...standing.winnerIds],
    tokens: answer.tokens,
  };
  return Object.assign(commonView(answer.game, standing), common, own, { events: answer.events });
}

export function clockView({ record, latest }: LiveGame): ClockView {
  // Four more fields, even undefined ones, turn a turtles view into a dictionary, which V8 writes slowly.
  if (record.turnSeconds === null) return {};
  return {
    turnSeconds: record.turnSeconds,
    deadline: latest.deadline === null ? undefined : new Date(latest.deadline).toISOString(),
    clockState: latest.stopped?.why,
    secondsLeft: latest.stopped && Math.ceil(latest.stopped.left / 1000),
  };
}

export function resultView({ record, rules, state }: LiveGame): GameResult {
  const standing = rules.standing(state);
  return {
    status: standing.finished ? 'finished' : 'playing',
    players: playerViews(record, standing),
    winnerIds: [...standing.winnerIds],
  };
}

function playerViews({ players }: GameRecord, { scores }: Standing): PlayerView[] {
  return players.map(({ name, bot }, id) => ({ id, name, score: scores[id] ?? 0, bot: bot ?? undefined }));
}
