import type { VNode } from 'preact';
import { Icon } from '../common/Icon';
import { checkFragment } from '../route';
import { useTerms } from './useTerms';

/** The way from the lobby, if the service takes hand-ins. */
export function CheckInvitation(): VNode | null {
  const terms = useTerms();
  if (!terms?.ok || !terms.body.open) return null;
  return (
    <a class="button check-invitation" href={checkFragment({})}>
      <Icon name="upload" /> Check my lab
    </a>
  );
}
