import type { TurnClock } from '../../contract/clock';
import type { Access, Tokens } from '../../contract/game';
import type { Script } from '../../rules/chance/gameChance';
import type { GameKind } from '../../rules/registry';
import type { GameRecord } from '../../storage/records';
import { invalidField } from '../problem';
import { digest, newId, newToken } from '../secrets';

/** A creation request, with the game's own settings resolved. */
export interface GamePlan extends Script, Readonly<TurnClock> {
  readonly kind: GameKind;
  readonly settings: object;
  readonly players: readonly { readonly name: string; readonly bot?: string }[];
  readonly label?: string;
  readonly access?: Access;
}

export function checkPlan({ seed, rolls, access, turnSeconds, clockStarts }: GamePlan): void {
  if (clockStarts && turnSeconds === undefined) throw invalidField('clockStarts', 'needs turnSeconds');
  if (seed === undefined) return;
  if (rolls) throw invalidField('seed', 'cannot be combined with rolls: leave out one of them');
  if (access === 'seats') {
    throw invalidField('seed', 'cannot be combined with seats, as a player could work it out and foresee the game');
  }
}

export function checkRolls(rolls: readonly number[] = [], sides: number): void {
  const wrong = rolls.findIndex((roll) => roll < 1 || roll > sides);
  if (wrong >= 0) throw invalidField(`rolls[${wrong}]`, `is ${rolls[wrong]}, but the die shows 1 to ${sides}`);
}

export function newRecord(plan: GamePlan, creationKey: string | null): { record: GameRecord; tokens?: Tokens } {
  const { kind, settings, players, seed, rolls, deck, playingOrder } = plan;
  const tokens = plan.access === 'seats' ? { host: newToken(), seats: players.map(newToken) } : undefined;
  const seatHashes = tokens?.seats.map(digest);
  return {
    tokens,
    record: {
      id: newId(),
      kind,
      label: plan.label ?? null,
      settings,
      script: { seed, rolls, deck, playingOrder },
      turnSeconds: plan.turnSeconds ?? null,
      hostTokenHash: tokens ? digest(tokens.host) : null,
      creationKey,
      createdAt: Date.now(),
      players: players.map(({ name, bot }, id) => ({ name, bot: bot ?? null, tokenHash: seatHashes?.[id] ?? null })),
    },
  };
}
