import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { complaintOf } from '../api/complaints';
import { Page, WaitingPage } from '../common/Page';
import { remember } from '../common/storage';
import { checkFragment, type CheckLink } from '../route';
import { COURSE_KEY, HandInForm } from './HandInForm';
import { HandInProgress } from './HandInProgress';
import { useTerms } from './useTerms';

const TITLE = 'Check my lab';

export function CheckPage({ link: { id, key, label } }: { link: CheckLink }): VNode {
  // The key leaves the address, so that a student who shares a link does not share the key.
  useLayoutEffect(() => {
    if (!key) return;
    remember(COURSE_KEY, key);
    location.replace(checkFragment({ id, label }));
  }, []);

  if (key) return <WaitingPage title={TITLE} />;
  if (!id) return <FormPage label={label} />;
  const again = (
    <a class="button small primary" href={checkFragment({ label })}>
      Check again
    </a>
  );
  return (
    <Page title={TITLE} class="check-page" tools={again}>
      <HandInProgress id={id} />
    </Page>
  );
}

function FormPage({ label }: { label?: string }): VNode {
  const terms = useTerms();
  if (!terms?.ok) return <WaitingPage title={TITLE} problem={terms && complaintOf(terms.body)} />;
  if (!terms.body.open) return <WaitingPage title={TITLE} problem="This referee does not take hand-ins." />;
  return (
    <Page title={TITLE} class="check-page">
      <HandInForm terms={terms.body} label={label} />
    </Page>
  );
}
