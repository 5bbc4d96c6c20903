import { useLayoutEffect } from 'preact/hooks';

let openQuestion: string | undefined;

/** While there is a question, it is asked before the page is left. Before a reload or a closing, the browser asks its own. */
export function useLeaveWarning(question: string | undefined): void {
  useLayoutEffect(() => {
    if (!question) return undefined;
    const warn = (unload: Event): void => unload.preventDefault();
    openQuestion = question;
    addEventListener('beforeunload', warn);
    return () => {
      openQuestion = undefined;
      removeEventListener('beforeunload', warn);
    };
  }, [question]);
}

export function mayLeave(): boolean {
  return openQuestion === undefined || confirm(openQuestion);
}
