import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { oneTo } from '../common/format';
import { Icon } from '../common/Icon';
import type { TableKind } from '../game/kinds';
import { TURTLES } from '../game/scene';
import { TurtleIcon } from '../turtles/TurtleFigure';
import { BOT_NAMES, SETUPS, stockName } from './setups';

/** `offersBot` makes the second player a bot, until the user chooses otherwise. */
export function PlayerFields({ kind, offersBot }: { kind: TableKind; offersBot: boolean }): VNode {
  const { fewestPlayers, mostPlayers } = SETUPS[kind];
  const [typed, setTyped] = useState(String(Math.min(2, mostPlayers)));
  const allowed = (count: number): number => Math.max(fewestPlayers, Math.min(mostPlayers, Math.floor(count)));
  const count = allowed(Number(typed));
  const changeBy = (change: number): void => setTyped(String(allowed(count + change)));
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
              value={typed}
              onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            />
            <button type="button" class="key" aria-label="One player more" onClick={() => changeBy(1)}>
              <Icon name="plus" />
            </button>
          </div>
        )}
      </header>
      <ol>
        {oneTo(count).map((number) => (
          <PlayerRow key={number} kind={kind} id={number - 1} offersBot={offersBot && number === 2} />
        ))}
      </ol>
    </section>
  );
}

function PlayerRow({ kind, id, offersBot }: { kind: TableKind; id: number; offersBot: boolean }): VNode {
  const { bots } = SETUPS[kind];
  const [bot, setBot] = useState<string>();
  const turtle = kind === 'turtles' && TURTLES[id];
  return (
    <li>
      {turtle && <TurtleIcon turtle={turtle} />}
      <input
        name="name"
        aria-label={`Name of player ${id + 1}`}
        placeholder={stockName(id)}
        maxLength={100}
        autocomplete="off"
      />
      {bots.length > 0 && (
        <select
          name="bot"
          aria-label={`Who plays as player ${id + 1}`}
          value={bot ?? (offersBot ? bots[0] : '')}
          onChange={({ currentTarget }) => setBot(currentTarget.value)}
        >
          <option value="">Person</option>
          {bots.map((choice) => (
            <option key={choice} value={choice}>
              {BOT_NAMES[choice]}
            </option>
          ))}
        </select>
      )}
    </li>
  );
}
