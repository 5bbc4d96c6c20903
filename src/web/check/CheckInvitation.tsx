import type { VNode } from 'preact';
import type { HandInTerms } from '../../contract/handIns';
import { get } from '../api/request';
import { Icon } from '../common/Icon';
import { checkFragment } from '../route';
import { useAnswer } from './answers';
import { lastLink } from './course';

/** The way from the lobby, if the service takes hand-ins. */
export function CheckInvitation(): VNode | null {
  const [terms] = useAnswer(() => get<HandInTerms>('v1/hand-in-terms'));
  if (!terms?.ok || !terms.body.open) return null;
  return (
    <a class="button check-invitation" href={checkFragment(lastLink())}>
      <Icon name="upload" /> Check my lab
    </a>
  );
}
