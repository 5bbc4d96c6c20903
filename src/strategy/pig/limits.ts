import type { BuiltInStrategy } from '../../contract/pigAnalysis';

export const BUILT_IN_STRATEGIES: readonly BuiltInStrategy[] = ['optimal', 'keepPace'];

export const MIN_ENTRIES = 2;
export const MAX_ENTRIES = 300;
export const MAX_NAME_LENGTH = 100;
