import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameEvent } from '../../contract/events';
import { oneTo } from '../common/format';
import { Icon } from '../common/Icon';
import { eventOfType } from '../game/steps';
import { ActionButton } from '../table/ActionButton';
import { Controls } from '../table/Controls';
import { Scoreboard } from '../table/Scoreboard';
import type { TableProps } from '../table/tableProps';
import { Die } from './Die';
import { GuessField } from './GuessField';

const RECENT_ROUNDS = 10;
/** One for each digit key. */
const MOST_BUTTONS = 9;
const MOST_SHORT_GUESS = 999;

export function GuessTable(table: TableProps<'diceGame'>): VNode {
  const { view, steps, cursor, step, role, can, act } = table;
  const { dice, sides } = view;
  const highest = dice * sides;
  const roll = eventOfType(step, 'rolled');
  const recent = steps
    .slice(Math.max(0, cursor + 1 - RECENT_ROUNDS), cursor + 1)
    .flatMap((past) => eventOfType(past, 'rolled') ?? []);
  // Kept here, as the field goes away while the past is on show.
  const [typed, setTyped] = useState('');
  async function guess(face: number): Promise<void> {
    if (await act('guess', { guess: face })) setTyped((text) => (text === typed ? '' : text));
  }
  return (
    <>
      <Scoreboard class="strip" players={view.players} scene={step.scene} role={role} />
      <div class="board felt">
        <div class="showpiece">
          <figure>
            <strong class={highest > MOST_SHORT_GUESS ? 'figure long' : 'figure'}>{roll?.guess ?? '–'}</strong>
            <figcaption>Guess</figcaption>
          </figure>
          <Die key={cursor} class={roll ? 'huge rolling' : 'huge'} value={roll && sumOf(roll)} sides={highest} />
          <figure class={roll && isHit(roll) ? undefined : 'missed'}>
            <strong class="figure">{roll ? <Icon name={isHit(roll) ? 'check' : 'cross'} /> : '–'}</strong>
            <figcaption>{roll ? verdictOf(roll) : 'Result'}</figcaption>
          </figure>
        </div>
        {dice > 1 && (
          <div class="dice-row">
            {oneTo(dice).map((die) => (
              <Die key={die} value={roll?.rolls?.[die - 1]} sides={sides} />
            ))}
          </div>
        )}
        <ol class="dice-row" aria-label="Latest rounds">
          {recent.map((past) => (
            <li key={past.seq} class={isHit(past) ? 'hit' : undefined} aria-label={verdictOf(past)}>
              <Die value={sumOf(past)} sides={highest} />
              <Icon name={isHit(past) ? 'check' : 'cross'} />
            </li>
          ))}
        </ol>
      </div>
      <Controls {...table}>
        {dice > 1 || sides > MOST_BUTTONS ? (
          <GuessField
            lowest={dice}
            highest={highest}
            text={typed}
            onType={setTyped}
            enabled={can('guess')}
            onGuess={() => void guess(Number(typed))}
          />
        ) : (
          oneTo(sides).map((face) => (
            <ActionButton
              key={face}
              class="die-button"
              label={`Guess ${face}`}
              shortcut={String(face)}
              enabled={can('guess')}
              onPress={() => guess(face)}
            >
              <Die value={face} sides={sides} />
            </ActionButton>
          ))
        )}
      </Controls>
    </>
  );
}

function sumOf({ rolls = [] }: GameEvent): number {
  return rolls.reduce((sum, roll) => sum + roll, 0);
}

function isHit(roll: GameEvent): boolean {
  return roll.guess === sumOf(roll);
}

function verdictOf(roll: GameEvent): string {
  return isHit(roll) ? 'Right' : 'Missed';
}
