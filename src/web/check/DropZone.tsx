import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../common/format';
import { Icon } from '../common/Icon';
import { droppedFiles, pickedFiles, type ChosenFile } from './chosenFiles';

const SHOWN_FILES = 12;

interface DropZoneProps {
  files: readonly ChosenFile[];
  onChoose: (files: ChosenFile[]) => void;
}

export function DropZone({ files, onChoose }: DropZoneProps): VNode {
  const isOver = useDrops(onChoose);
  const picker = (label: string, attributes: object): VNode => (
    <label class="button">
      {label}
      <input
        type="file"
        class="unseen"
        {...attributes}
        onChange={({ currentTarget }) => {
          onChoose(pickedFiles(currentTarget.files ?? []));
          // So that the same files can be chosen again once they are mended.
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
        {files.length > 0
          ? `${counted(files.length, 'file')} to check`
          : 'Drop a folder, a zip or some .java files here'}
      </strong>
      {files.length > 0 && (
        <ul>
          {files.slice(0, SHOWN_FILES).map(({ path }) => (
            <li class="badge clipped">{path}</li>
          ))}
          {files.length > SHOWN_FILES && <li class="hint">and {files.length - SHOWN_FILES} more</li>}
        </ul>
      )}
      <div class="pickers">
        {picker('Choose files', { multiple: true })}
        {picker('Choose a folder', { webkitdirectory: true })}
      </div>
    </div>
  );
}

/** The whole page takes a drop, as a browser would otherwise leave it to show a file that narrowly missed. */
function useDrops(onChoose: DropZoneProps['onChoose']): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const follow = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      if (event.type === 'drop') droppedFiles(event.dataTransfer).then(onChoose, () => onChoose([]));
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, follow, listening);
    return () => listening.abort();
  }, []);
  return isOver;
}
