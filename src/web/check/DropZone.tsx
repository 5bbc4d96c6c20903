import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon } from '../common/Icon';
import { droppedFiles, pickedFiles, type ChosenFile } from './chosenFiles';
import { usePhrases } from './language';

interface DropZoneProps {
  files: readonly ChosenFile[];
  onAdd: (files: ChosenFile[]) => void;
  onKeep: (files: ChosenFile[]) => void;
}

export function DropZone({ files, onAdd, onKeep }: DropZoneProps): VNode {
  const phrase = usePhrases();
  const isOver = useDrops(onAdd);
  const picker = (label: string, attributes: object): VNode => (
    <label class="button">
      {label}
      <input
        type="file"
        class="unseen"
        {...attributes}
        onChange={({ currentTarget }) => {
          onAdd(pickedFiles(currentTarget.files ?? []));
          // So that the same files can be chosen again once they are fixed.
          currentTarget.value = '';
        }}
      />
    </label>
  );
  return (
    <div class={`drop-zone ${isOver ? 'over' : ''}`}>
      <span class="emblem">
        <Icon name={files.length > 0 ? 'check' : 'upload'} />
      </span>
      <strong role="status">
        {files.length > 0 ? phrase('files.chosen', { count: files.length }) : phrase('files.drop')}
      </strong>
      {files.length > 0 && (
        <ul>
          {files.map(({ path }) => (
            <li key={path}>
              <span>{path}</span>
              <button
                type="button"
                aria-label={phrase('files.remove', { path })}
                onClick={() => onKeep(files.filter((other) => other.path !== path))}
              >
                <Icon name="cross" />
              </button>
            </li>
          ))}
        </ul>
      )}
      <div class="pickers">
        {picker(phrase('files.choose'), { multiple: true })}
        {picker(phrase('files.chooseFolder'), { webkitdirectory: true })}
        {files.length > 1 && (
          <button type="button" class="button" onClick={() => onKeep([])}>
            {phrase('files.removeAll')}
          </button>
        )}
      </div>
    </div>
  );
}

/** The whole page takes a drop, as a browser would otherwise leave it to show a file that narrowly missed. */
function useDrops(onAdd: DropZoneProps['onAdd']): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const follow = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      if (event.type === 'drop') droppedFiles(event.dataTransfer).then(onAdd, () => onAdd([]));
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, follow, listening);
    return () => listening.abort();
  }, []);
  return isOver;
}
