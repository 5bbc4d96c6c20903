import type { ComponentChildren, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { send } from '../api/request';
import { Loading, Refused, useAnswer } from './answers';
import { PageLanguage, usePhrases } from './language';

/**
 * The very page that the teacher would hand back, as tall as its text, so that only the outer page scrolls. It is
 * fetched first, as a frame cannot tell that it failed, and one with an address is refused inside a platform's frame.
 */
export function FeedbackFrame({ path, children }: { path: string; children: ComponentChildren }): VNode {
  const phrase = usePhrases();
  const address = `${path}?language=${useContext(PageLanguage)}`;
  const [page, retry] = useAnswer(() => send<string>({ method: 'GET', path: address, asText: true }), [address]);
  if (!page?.ok) {
    return (
      <main class="check">
        {page ? <Refused refusal={page.body} lead={phrase('frame.failed')} retry={retry} /> : <Loading />}
      </main>
    );
  }
  return (
    <main class="feedback-frame">
      {children}
      <iframe
        title={phrase('frame.title')}
        sandbox="allow-same-origin"
        srcdoc={page.body}
        onLoad={({ currentTarget }) => fitToContent(currentTarget)}
      />
      <a href={address} target="_blank">
        {phrase('frame.open')}
      </a>
    </main>
  );
}

function fitToContent(frame: HTMLIFrameElement): void {
  const body = frame.contentDocument?.body;
  if (!body) return;
  const fit = (): void => {
    if (frame.contentDocument?.body === body)
      frame.style.height = `${Math.ceil(body.getBoundingClientRect().height)}px`;
  };
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(body);
}
