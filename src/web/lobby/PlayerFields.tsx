import type { VNode } from 'preact';
import { Icon } from '../common/Icon';
import { TURTLES } from '../game/scene';
import { TurtleIcon } from '../turtles/TurtleFigure';
import { allowedCount, seatsOf, type Seat } from './creation';
import type { EntriesProps } from './entries';
import { BOT_NAMES, SETUPS, type Bot } from './setups';

export function PlayerFields(form: EntriesProps): VNode {
  const { entries, change } = form;
  const { fewestPlayers, mostPlayers } = SETUPS[entries.kind];
  const seats = seatsOf(entries);
  const changeBy = (more: number): void => change({ playerCount: String(allowedCount(entries, seats.length + more)) });
  return (
    <section class="player-fields">
      <header>
        <h2>{mostPlayers > 1 ? 'Players' : 'Player'}</h2>
        {mostPlayers > 1 && (
          <div class="stepper">
            <button type="button" class="key" aria-label="One player fewer" onClick={() => changeBy(-1)}>
              <Icon name="minus" />
            </button>
            <input
              type="number"
              aria-label="Number of players"
              required
              min={fewestPlayers}
              max={mostPlayers}
              value={entries.playerCount ?? seats.length}
              onInput={({ currentTarget }) => change({ playerCount: currentTarget.value })}
            />
            <button type="button" class="key" aria-label="One player more" onClick={() => changeBy(1)}>
              <Icon name="plus" />
            </button>
          </div>
        )}
      </header>
      <ol>
        {seats.map((seat, id) => (
          <PlayerRow key={id} id={id} seat={seat} {...form} />
        ))}
      </ol>
    </section>
  );
}

function PlayerRow({ id, seat, entries, change }: EntriesProps & { id: number; seat: Seat }): VNode {
  const { kind, names, bots } = entries;
  const choices = SETUPS[kind].bots;
  const turtle = kind === 'turtles' && TURTLES[id];
  return (
    <li>
      {turtle && <TurtleIcon turtle={turtle} />}
      <input
        aria-label={`Name of player ${id + 1}`}
        placeholder={seat.name}
        maxLength={100}
        autocomplete="off"
        value={names[id] ?? ''}
        onInput={({ currentTarget }) => change({ names: { ...names, [id]: currentTarget.value } })}
      />
      {choices.length > 0 && (
        <select
          aria-label={`Who plays as player ${id + 1}`}
          value={seat.bot ?? ''}
          onInput={({ currentTarget }) => change({ bots: { ...bots, [id]: currentTarget.value as Bot | '' } })}
        >
          <option value="">Person</option>
          {choices.map((choice) => (
            <option key={choice} value={choice}>
              {BOT_NAMES[choice]}
            </option>
          ))}
        </select>
      )}
    </li>
  );
}
