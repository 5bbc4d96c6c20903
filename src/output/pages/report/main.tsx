import { render } from 'preact';
import type { ReportData } from '../../html/pageData';
import { embeddedClass } from './embeddedClass';
import { Report } from './Report';
import { ReadOnlyPanel } from './StudentPanel';

const data = JSON.parse(document.getElementById('data')?.textContent ?? '') as ReportData;
render(<Report data={embeddedClass(data)} Panel={ReadOnlyPanel} />, document.getElementById('report') as HTMLElement);
