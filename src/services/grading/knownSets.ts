import { unknownSetMessage } from '../../traces/requireSets';
import { refuseIfAny } from '../problem';

export function requireKnownSets(path: string, sets: string | string[] | undefined): void {
  const message = unknownSetMessage(sets);
  if (message) refuseIfAny([{ path, message }]);
}
