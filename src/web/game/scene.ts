import type { Card, Turtle } from '../../contract/card';
import type { GameEvent } from '../../contract/events';
import type { TableView } from './kinds';

export const TURTLES: readonly Turtle[] = ['YELLOW', 'BLUE', 'RED', 'GREEN', 'PURPLE'];
export const HAND_SIZE = 5;
const DECK_SIZE = 40;

/** What lies on the table at one moment, rebuilt from the public events alone. Each game uses its own part. */
export interface Scene {
  scores: number[];
  currentPlayerId: number | null;
  /** Present once the game, or the race, is decided. */
  winnerIds?: number[];
  /** The players whose latest move was a bot's, as they ran out of time. */
  timedOutIds: number[];
  /** The turn under way has timed out. */
  isStandInsTurn: boolean;
  race: number;
  playingOrder: number[];
  fields: Turtle[][];
  pileCount: number;
  trashCount: number;
  lastCard?: Card;
  pot: number;
  /** Pig: the dice of the turn under way, or of the one just ended. */
  turnRolls: number[];
  round: number;
  /** The dice games: each player's latest dice. */
  rollsByPlayer: number[][];
}

/** Reads only what never changes in a view, so any view of the game will do. */
export function openingScene(view: TableView): Scene {
  const fieldCount = view.game === 'turtles' ? view.fieldCount : 0;
  return {
    scores: view.players.map(() => 0),
    currentPlayerId: view.game === 'multiplayerDiceGame' ? null : 0,
    timedOutIds: [],
    isStandInsTurn: false,
    race: 0,
    playingOrder: view.players.map(({ id }) => id),
    fields: Array.from({ length: fieldCount }, () => []),
    pileCount: 0,
    trashCount: 0,
    pot: 0,
    turnRolls: [],
    round: 0,
    rollsByPlayer: view.players.map(() => []),
  };
}

export function sceneAfter(scene: Scene, event: GameEvent): Scene {
  return { ...scene, ...changesOf(scene, event), ...standInChangesOf(scene, event) };
}

function standInChangesOf({ timedOutIds, isStandInsTurn }: Scene, { type, playerId = 0 }: GameEvent): Partial<Scene> {
  const others = timedOutIds.filter((id) => id !== playerId);
  if (type === 'timedOut') return { timedOutIds: [...others, playerId], isStandInsTurn: true };
  if (type === 'raceStarted') return { timedOutIds: [] };
  const endsTurn = ['turtleMoved', 'held', 'busted'].includes(type);
  if (!endsTurn && type !== 'rolled') return {};
  return isStandInsTurn ? { isStandInsTurn: !endsTurn } : { timedOutIds: others };
}

function changesOf(scene: Scene, event: GameEvent): Partial<Scene> {
  const { playerId = 0, playingOrder = [], rolls = [], score = 0 } = event;
  switch (event.type) {
    case 'raceStarted':
      return {
        race: event.race,
        playingOrder,
        currentPlayerId: playingOrder[0],
        winnerIds: undefined,
        fields: scene.fields.map((_, field) => (field === 0 ? [...TURTLES] : [])),
        pileCount: DECK_SIZE - HAND_SIZE * playingOrder.length,
        trashCount: 0,
        lastCard: undefined,
      };
    case 'reshuffled':
      return { pileCount: scene.trashCount, trashCount: 0 };
    case 'roundStarted':
      return { pileCount: scene.pileCount - Number(event.drew) };
    case 'turtleMoved':
      return {
        fields: fieldsAfter(scene.fields, event),
        trashCount: scene.trashCount + 1,
        lastCard: event.card,
        currentPlayerId: playerAfter(scene, playerId),
      };
    case 'finishReached':
      return { currentPlayerId: null };
    case 'rolled':
      if (event.pot !== undefined) {
        return { pot: event.pot, turnRolls: scene.pot === 0 ? rolls : [...scene.turnRolls, ...rolls] };
      }
      return {
        round: event.round,
        scores: scene.scores.with(playerId, score),
        rollsByPlayer: scene.rollsByPlayer.with(playerId, rolls),
      };
    case 'busted':
      return { currentPlayerId: playerAfter(scene, playerId) };
    case 'held':
      return { pot: 0, scores: scene.scores.with(playerId, score), currentPlayerId: playerAfter(scene, playerId) };
    case 'raceScored':
    case 'gameOver':
      return { scores: event.scores, winnerIds: event.winnerIds, currentPlayerId: null };
    default:
      return {};
  }
}

function fieldsAfter(fields: Turtle[][], { turtles = [], from, to }: GameEvent): Turtle[][] {
  if (from === to) return fields;
  return fields.map((stack, field) =>
    field === to ? [...stack, ...turtles] : stack.filter((turtle) => !turtles.includes(turtle)),
  );
}

function playerAfter({ playingOrder }: Scene, playerId: number): number | null {
  return playingOrder[(playingOrder.indexOf(playerId) + 1) % playingOrder.length] ?? null;
}
