import { StorageUnavailable } from './database';
import type { Space } from './space';

/** After one deletion. If a backup is reading, the deletion stands, and the service's upkeep scrubs later. */
export async function scrubIfPossible(space: Space): Promise<void> {
  try {
    await space.scrub();
  } catch (error) {
    if (!(error instanceof StorageUnavailable)) throw error;
  }
}
