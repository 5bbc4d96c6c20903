import { render } from 'preact';
import type { ReportData } from '../../html/pageData';
import { Report } from './Report';

const data = JSON.parse(document.getElementById('data')?.textContent ?? '') as ReportData;
render(<Report data={data} />, document.getElementById('report') as HTMLElement);
