import type { RankedEntry, Strategy } from './pigAnalysis';

/** @example {"strategy": {"holdAt": 20}, "opponent": {"builtIn": "optimal"}} */
export interface EvaluationRequest {
  strategy: Strategy;
  /** Optimal play if left out. */
  opponent?: Strategy;
}

/** @example {"entries": [{"name": "Åsa", "holdAt": 20}, {"name": "Łukasz", "holdAt": 25}, {"name": "Optimal", "builtIn": "optimal"}]} */
export interface NewTournament {
  /**
   * @minItems 2
   * @maxItems 300
   * @extension {"x-judged-by-item": true}
   */
  entries: Strategy[];
}

/** @example {"id": "01kd9x2m7q4hd8w3bn5tc", "status": "running", "progress": 0.25} */
export interface TournamentView {
  id: string;
  status: 'queued' | 'running' | 'finished' | 'failed';
  /** Once failed: why. */
  reason?: string;
  /** The share of the pairs that have been played, from 0 to 1. */
  progress: number;
  /** Once finished. Best first: by wins, then by mean win probability. */
  ranking?: RankedEntry[];
  /** Once finished. `matrix[a][b]` is the chance that entry a beats entry b, averaged over both seats. */
  matrix?: number[][];
}
