import type { VNode } from 'preact';

/** The very page that the teacher would hand back, as tall as its text, so that only the outer page scrolls. */
export function FeedbackFrame({ path }: { path: string }): VNode {
  return (
    <main class="feedback-frame">
      <iframe title="Your feedback" src={path} onLoad={({ currentTarget }) => fitToContent(currentTarget)} />
      <a href={path}>Open the feedback by itself, to save or print it</a>
    </main>
  );
}

function fitToContent(frame: HTMLIFrameElement): void {
  const body = frame.contentDocument?.body;
  if (!body) return;
  const fit = (): void => void (frame.style.height = `${Math.ceil(body.getBoundingClientRect().height)}px`);
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(body);
}
