import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Access } from '../../contract/game';
import { Alert } from '../common/Page';
import { createGame } from '../game/createGame';
import { KINDS, type TableKind } from '../game/kinds';
import { PlayerFields } from './PlayerFields';
import { creationBody, SEED, SETUPS, type NumberSetting } from './setups';

const ACCESS_CHOICES: [Access, title: string, explanation: string][] = [
  ['open', 'On this screen', 'Take turns here.'],
  ['seats', 'On own devices', 'A private link for each seat.'],
];

export function NewGameForm({ kind }: { kind: TableKind }): VNode {
  const [access, setAccess] = useState<Access>('open');
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string>();

  async function submit(form: HTMLFormElement): Promise<void> {
    if (busy) return;
    setBusy(true);
    const refused = await createGame(kind, creationBody(kind, new FormData(form)));
    setRefusal(refused);
    if (refused) setBusy(false);
  }

  return (
    <form
      class="new-game card"
      aria-label="New game"
      onSubmit={(event) => {
        event.preventDefault();
        void submit(event.currentTarget);
      }}
    >
      <PlayerFields kind={kind} offersBot={access === 'open'} />
      <section class="settings">
        <div class="choices" role="radiogroup" aria-label="Where to play">
          {ACCESS_CHOICES.map(([value, title, explanation]) => (
            <label key={value} class="choice">
              <input
                type="radio"
                name="access"
                value={value}
                checked={access === value}
                onChange={() => setAccess(value)}
              />
              <strong>{title}</strong>
              <small>{explanation}</small>
            </label>
          ))}
        </div>
        <div class="fields">
          {SETUPS[kind].numbers.map((setting) => (
            <NumberField key={setting.name} {...setting} />
          ))}
          {/* With a seed, one hand would give away all the others. */}
          {access === 'open' && <NumberField {...SEED} />}
          {kind === 'turtles' && (
            <label class="field broad">
              The point goes to
              <select name="pointTo">
                <option value="lastMover">Last mover</option>
                <option value="turtleOwner">Turtle’s owner</option>
              </select>
            </label>
          )}
        </div>
        {refusal && <Alert>{refusal}</Alert>}
        <button class="button large primary" aria-disabled={busy}>
          Start {KINDS[kind].title}
        </button>
      </section>
    </form>
  );
}

function NumberField({ name, label, min, max, preset }: NumberSetting): VNode {
  const isOptional = preset === undefined;
  return (
    <label class="field">
      {label}
      <input
        type="number"
        name={name}
        min={min}
        max={max}
        defaultValue={preset}
        required={!isOptional}
        placeholder={isOptional ? 'none' : undefined}
      />
    </label>
  );
}
