import type { VNode } from 'preact';

const KEYS: readonly (readonly [keys: string, action: string])[] = [
  ['N', 'The next who needs a look'],
  ['J K', 'The next and the previous student'],
  ['E', 'The next piece of evidence'],
  ['P F', 'Pass or fail it'],
  ['A', 'Include all who have the same cause'],
  ['C', 'Comment on it'],
  ['M', 'Set the mark'],
  ['G', 'Comment on the whole'],
  ['Ctrl+Enter', 'Save a comment, and change no mark'],
  ['S', 'The source: pick a line with the arrows, and Enter comments on it'],
  ['Y D', 'Keep or drop what was decided on an earlier attempt'],
  ['U', 'Undo'],
  ['Esc', 'Leave the field, and then the student'],
];

export function KeysPanel(): VNode {
  return (
    <dl class="key-list">
      {KEYS.map(([keys, action]) => (
        <>
          <dt>
            {keys.split(' ').map((key) => (
              <kbd>{key}</kbd>
            ))}
          </dt>
          <dd>{action}</dd>
        </>
      ))}
    </dl>
  );
}
