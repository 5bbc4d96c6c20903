import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../../../web/common/Icon';
import { Alert } from '../../../web/common/Page';

interface FileDropProps {
  invitation: string;
  isBusy: boolean;
  onFiles: (files: File[]) => void;
}

export function FileDrop({ invitation, isBusy, onFiles }: FileDropProps): VNode {
  const [state, setState] = useState<'over' | 'folder'>();
  const take = (files: FileList | null | undefined): void => {
    setState(undefined);
    if (files?.length) onFiles([...files]);
  };
  const drop = ({ dataTransfer }: DragEvent): void => {
    const hasFolder = [...(dataTransfer?.items ?? [])].some((item) => item.webkitGetAsEntry()?.isDirectory);
    if (hasFolder) setState('folder');
    else take(dataTransfer?.files);
  };
  return (
    <>
      <label
        class={`file-drop ${state === 'over' ? 'over' : ''}`}
        onDragOver={() => setState('over')}
        onDragLeave={() => setState(undefined)}
        onDrop={drop}
      >
        <span class="emblem">
          <Icon name="upload" />
        </span>
        <strong role="status">{isBusy ? 'Sending…' : invitation}</strong>
        <span class="button">Choose files</span>
        <input
          type="file"
          class="unseen"
          multiple
          onChange={({ currentTarget }) => {
            take(currentTarget.files);
            // So that the same file can be chosen again.
            currentTarget.value = '';
          }}
        />
      </label>
      {state === 'folder' && <Alert>That is a folder. Zip it, and drop the zip.</Alert>}
    </>
  );
}
