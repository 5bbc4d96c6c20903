import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { studentPath } from '../api';
import { useMarking } from '../markingContext';
import { useAction } from '../useAction';

export function AddStudent(): VNode {
  const { api, students } = useMarking();
  const { submit, alert } = useAction();
  const [added, setAdded] = useState<string>();
  const add = submit(async ({ id = '', name = '' }) => {
    const holder = students.find((student) => student.id === id.trim());
    if (holder) throw new Error(`${holder.name} has that id already.`);
    await api.json(studentPath(id.trim()), { method: 'PUT', body: { name: name.trim() } });
    setAdded(name);
  });
  return (
    <details>
      <summary>A student who is in neither</summary>
      <form key={added} class="inline-form" onSubmit={add}>
        <label class="field">
          Name
          <input name="name" required />
        </label>
        <label class="field">
          Id on the platform
          <input name="id" required pattern=".*[^\s.].*" />
        </label>
        <button class="button">Add</button>
      </form>
      {alert ?? <p role="status">{added && `${added} is in the class now.`}</p>}
    </details>
  );
}
