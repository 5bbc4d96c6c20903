import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Access } from '../../contract/game';
import { Alert } from '../common/Page';
import { useMessage } from '../common/useMessage';
import { createGame } from '../game/createGame';
import { KINDS } from '../game/kinds';
import { creationBody, hasClock, inFormWords, numbersOf, textOf } from './creation';
import type { EntriesProps } from './entries';
import { PlayerFields } from './PlayerFields';
import type { NumberSetting } from './setups';

const ACCESS_CHOICES: [Access, title: string, explanation: string][] = [
  ['open', 'On this screen', 'Take turns here.'],
  ['seats', 'On own devices', 'A private link for each seat.'],
];

export function NewGameForm(form: EntriesProps): VNode {
  const { entries, change } = form;
  const { kind, access, settings } = entries;
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useMessage(creationBody(entries));
  const set = (name: string, text: string): void => change({ settings: { ...settings, [name]: text } });

  async function submit(): Promise<void> {
    if (busy) return;
    setBusy(true);
    setRefusal(undefined);
    const refused = await createGame(kind, creationBody(entries));
    if (!refused) return;
    setRefusal(inFormWords(refused, entries));
    setBusy(false);
  }

  return (
    <form
      class="new-game card"
      aria-label="New game"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <PlayerFields {...form} />
      <section class="settings">
        <div class="choices" role="radiogroup" aria-label="Where to play">
          {ACCESS_CHOICES.map(([value, title, explanation]) => (
            <label key={value} class="choice">
              <input type="radio" name="access" checked={access === value} onInput={() => change({ access: value })} />
              <strong>{title}</strong>
              <small>{explanation}</small>
            </label>
          ))}
        </div>
        <div class="fields">
          {numbersOf(entries).map((setting) => (
            <NumberField key={setting.name} {...setting} text={textOf(entries, setting)} onType={set} />
          ))}
          {kind === 'turtles' && (
            <label class="field broad">
              The point goes to
              <select
                value={settings?.pointTo ?? 'lastMover'}
                onInput={({ currentTarget }) => set('pointTo', currentTarget.value)}
              >
                <option value="lastMover">Last mover</option>
                <option value="turtleOwner">Turtle’s owner</option>
              </select>
            </label>
          )}
        </div>
        {hasClock(entries) && (
          <p class="hint">
            The clock starts with the first move, and the host can pause it. At 0:00 a bot plays that one turn.
          </p>
        )}
        {refusal && <Alert>{refusal}</Alert>}
        <button class="button large primary" aria-disabled={busy}>
          Start {KINDS[kind].title}
        </button>
      </section>
    </form>
  );
}

interface NumberFieldProps extends NumberSetting {
  text: string;
  onType: (name: string, text: string) => void;
}

function NumberField({ name, label, min, max, preset, text, onType }: NumberFieldProps): VNode {
  const isOptional = preset === undefined;
  return (
    <label class="field">
      {label}
      <input
        type="number"
        min={min}
        max={max}
        value={text}
        required={!isOptional}
        placeholder={isOptional ? 'none' : undefined}
        onInput={({ currentTarget }) => onType(name, currentTarget.value)}
      />
    </label>
  );
}
