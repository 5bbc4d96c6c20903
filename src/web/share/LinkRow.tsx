import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CopyButton } from '../common/CopyButton';
import { QrCode } from './QrCode';

interface LinkRowProps {
  guest: string;
  url: string;
  isMasked: boolean;
  showsCode: boolean;
  /** Left out for a link that is never to be scanned. */
  onToggleCode?: () => void;
}

export function LinkRow({ guest, url, isMasked, showsCode, onToggleCode }: LinkRowProps): VNode {
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (showsCode) row.current?.scrollIntoView({ block: 'nearest' });
  }, [showsCode]);
  const copyUnmasked = (event: ClipboardEvent): void => {
    event.preventDefault();
    event.clipboardData?.setData('text/plain', url);
  };
  return (
    <li ref={row}>
      <bdi class="clipped">{guest}</bdi>
      <input
        readOnly
        aria-label={`Link for ${guest}`}
        value={isMasked ? '•'.repeat(24) : url}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onCopy={isMasked ? copyUnmasked : undefined}
      />
      <CopyButton text={url} subject={guest} />
      {onToggleCode && (
        <>
          {/* No anchor: a browser shows its address, token and all, under the pointer. */}
          <button
            type="button"
            class="button small"
            aria-label={`Open: ${guest}`}
            onClick={() => open(url, '_blank', 'noopener')}
          >
            Open
          </button>
          <button
            type="button"
            class={showsCode ? 'button small primary' : 'button small'}
            aria-label={`QR code: ${guest}`}
            aria-expanded={showsCode}
            onClick={onToggleCode}
          >
            QR
          </button>
        </>
      )}
      {showsCode && <QrCode text={url} label={`QR code for ${guest}`} />}
    </li>
  );
}
