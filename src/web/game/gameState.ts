import type { Connection } from '../api/eventStream';
import type { Exchange } from '../api/request';
import { textWhile, type Message } from '../common/message';
import type { TableView } from './kinds';
import type { Step } from './steps';

export interface GameState {
  view?: TableView;
  steps: Step[];
  /** True once the view and all events before it are here. */
  loaded: boolean;
  stream: Connection;
  /** The service has left a read unanswered, and answered none since. */
  silent: boolean;
  /** An action is under way, and is sent again until it is answered. One that is not `unasked` is a person's. */
  sending?: 'unasked' | 'now' | 'late';
  /** Newest first. */
  exchanges: Exchange[];
  /** Why a person's last action was not played. Its cause is the number of steps, so it goes with the next move. */
  refusal?: Message;
  /** Why the game cannot be shown. */
  failure?: string;
}

export function connectionOf({ stream, silent }: GameState): Connection {
  return silent && stream !== 'finished' && stream !== 'deleted' ? 'lost' : stream;
}

export function refusalOf({ steps, refusal }: GameState): string | undefined {
  return textWhile(steps.length, refusal);
}

export function hasWaitingMove({ sending }: GameState): boolean {
  return sending === 'now' || sending === 'late';
}
