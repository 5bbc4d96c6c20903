export type BuiltInStrategy = 'optimal' | 'keepPace';

/** @isInt */
type Threshold = number;

/**
 * A way to play two-player Pig to 100: exactly one of `builtIn`, `holdAt`, `thresholds` and `table`.
 * Whatever it says, a strategy rolls on an empty pot and holds when that wins.
 */
export interface Strategy {
  /** Shown in a ranking: 1 to 100 characters. */
  name?: string;
  /** A strategy that the referee knows. */
  builtIn?: BuiltInStrategy;
  /**
   * Hold at this pot or more.
   * @isInt
   * @minimum 0
   */
  holdAt?: number;
  /** 100 rows of 100 whole numbers: hold at a pot of `thresholds[own score][opponent's score]` or more. */
  thresholds?: Threshold[][];
  /**
   * Base64 of 505,000 bits, 1 for hold, lowest bit of each byte first: by own score, then the opponent's,
   * then every pot from 0 to 99 minus the own score.
   */
  table?: string;
}

export type PigDecision = 'roll' | 'hold';

/** A moment in a two-player game, seen by the player on turn. */
export interface AdviceQuery {
  score: number;
  opponentScore: number;
  pot: number;
  /** 100 if left out. */
  goal?: number;
}

/** The best decision, given that both players play optimally afterwards. */
export interface Advice {
  /** The decision with the better chance of winning. */
  action: PigDecision;
  /** The chance of winning after `action`, from 0 to 1. */
  winProbability: number;
  /** The chance of winning by rolling now. */
  ifRoll: number;
  /** The chance of winning by holding now. An empty pot cannot be held: there it is the chance after losing the turn. */
  ifHold: number;
}

/** A decision that differs from optimal play. */
export interface Mistake {
  /**
   * The strategy's own score.
   * @isInt
   */
  score: number;
  /**
   * The opponent's score.
   * @isInt
   */
  opponentScore: number;
  /**
   * The pot at the moment of the decision.
   * @isInt
   */
  pot: number;
  /** What the strategy does. */
  action: PigDecision;
  /** What optimal play does. */
  bestAction: PigDecision;
  /** The win probability given away each time. */
  loss: number;
  /** How often the decision comes up in an average game against optimal play. */
  timesPerGame: number;
  /** `loss` times `timesPerGame`. */
  cost: number;
}

/** A strategy's exact chances against one opponent, each from 0 to 1. */
export interface Evaluation {
  /** The mean of `whenFirst` and `whenSecond`. */
  winProbability: number;
  /** The chance of winning when the strategy begins. */
  whenFirst: number;
  /** The chance of winning when the opponent begins. */
  whenSecond: number;
  /** Up to five decisions, costliest first. They are measured against optimal play, whoever the opponent is. */
  costliestMistakes: Mistake[];
}

/** One entry's place in a tournament. */
export interface RankedEntry {
  /**
   * From 1. Equal entries share a rank, and the ranks after them are skipped: 1, 1, 3.
   * @isInt
   */
  rank: number;
  /** The entry's name, or "Entry 1", "Entry 2"… if it has none. */
  name: string;
  /**
   * The entry's place in `entries`, from 0, which is also its row and column in `matrix`.
   * @isInt
   */
  entryIndex: number;
  /**
   * How many of the other entries it beats more than half the time.
   * @isInt
   */
  wins: number;
  /** Its win probability, averaged over all the other entries. */
  meanWinProbability: number;
}

/** The outcome of playing every pair of entries exactly. */
export interface TournamentResult {
  /** Best first: by wins, then by mean win probability. */
  ranking: RankedEntry[];
  /** `matrix[a][b]` is the chance that entry a beats entry b, averaged over both seats, in the order of `entries`. */
  matrix: number[][];
}
