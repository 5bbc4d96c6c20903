import { range } from '../lists';
import { HAND_SIZE, type Card } from '../turtles/card';
import { shuffled, type Chance, type Deal, type RandomSource } from './chance';
import { JavaRandom } from './javaRandom';

export type Randomness = 'secure' | 'seeded' | 'scripted';

/** What a game's creator fixed about its chance. */
export interface Script {
  readonly seed?: number;
  readonly rolls?: readonly number[];
  readonly deck?: readonly Card[];
  readonly playingOrder?: readonly number[];
}

/** How far a game's chance has advanced: scripted outcomes used, and the seeded generator's state. */
export type ChancePosition = readonly [used: number, generator?: number];

export class ScriptExhausted extends Error {
  constructor() {
    super('The scripted rolls have run out. Create the game with a longer "rolls" list.');
  }
}

export function randomnessOf(script: Script): Randomness {
  if (script.rolls ?? script.deck) return 'scripted';
  return script.seed === undefined ? 'secure' : 'seeded';
}

/** A live game's chance. Keep `position` only when the action is accepted, and resume from it. */
export class GameChance implements Chance {
  private used: number;
  private readonly seeded: JavaRandom | undefined;
  private readonly random: RandomSource;

  constructor(
    private readonly script: Script,
    secure: RandomSource,
    [used, generator]: ChancePosition = [0],
  ) {
    this.used = used;
    if (generator !== undefined) this.seeded = new JavaRandom(generator);
    else if (script.seed !== undefined) this.seeded = JavaRandom.fromSeed(script.seed);
    this.random = this.seeded ?? secure;
  }

  get position(): ChancePosition {
    return this.seeded ? [this.used, this.seeded.state] : [this.used];
  }

  roll(sides: number): number {
    if (!this.script.rolls) return this.random.nextInt(sides) + 1;
    const roll = this.script.rolls[this.used];
    if (roll === undefined) throw new ScriptExhausted();
    this.used++;
    return roll;
  }

  deal(playerCount: number, cardSet: readonly Card[]): Deal {
    const { deck, playingOrder } = this.script;
    if (deck && playingOrder && this.used === 0) {
      this.used++;
      return dealFrom(playingOrder, deck);
    }
    return dealFrom(shuffled(range(playerCount), this.random), shuffled(cardSet, this.random));
  }

  reshuffle(trash: readonly Card[]): readonly Card[] {
    return shuffled(trash, this.random);
  }

  draw(): number {
    return 0;
  }
}

function dealFrom(playingOrder: readonly number[], deck: readonly Card[]): Deal {
  return {
    playingOrder,
    hands: playingOrder.map((_, id) => deck.slice(id * HAND_SIZE, (id + 1) * HAND_SIZE)),
    availableCards: deck.slice(playingOrder.length * HAND_SIZE),
  };
}
