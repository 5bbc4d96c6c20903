import type { Connection } from '../api/eventStream';
import type { ClockOperation, Operation, TableKind, TableView } from '../game/kinds';
import type { Step } from '../game/steps';
import type { Role } from '../route';

/** What each game's table is drawn from. */
export interface TableProps<Kind extends TableKind = TableKind> {
  /** The game as it is now, which may be ahead of `step`. */
  view: Extract<TableView, { game: Kind }>;
  steps: readonly Step[];
  cursor: number;
  /** The step on show. */
  step: Step;
  role: Role;
  connection: Connection;
  /** Whether the latest step is on show. */
  atEnd: boolean;
  /** Whether the viewer has gone back to an earlier step. */
  isPast: boolean;
  backToNow: () => void;
  /** Whether this viewer may take the action now. */
  can: (operation: Operation) => boolean;
  /** Whether the service would take it from this viewer, even if the table is still showing earlier steps. */
  isAllowed: (operation: Operation) => boolean;
  /** Sends a person's action, whose outcome then shows without delay. */
  act: (operation: Operation, fields?: object) => Promise<TableView | undefined>;
  /** Sends an action that needs no decision. */
  actUnasked: (operation: Operation) => Promise<TableView | undefined>;
  /** Present if this viewer may stop and start the clock. */
  switchClock?: (operation: ClockOperation) => void;
}
