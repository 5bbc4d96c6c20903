import { render } from 'preact';
import { App } from './App';

// A browser would leave the page to show a file that narrowly missed its place.
for (const type of ['dragover', 'drop'] as const) {
  addEventListener(type, (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
}
render(<App />, document.getElementById('app') as HTMLElement);
