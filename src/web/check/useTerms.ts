import { useEffect, useState } from 'preact/hooks';
import type { HandInTerms } from '../../contract/handIns';
import { get, type ApiResult } from '../api/request';

export function useTerms(): ApiResult<HandInTerms> | undefined {
  const [answer, setAnswer] = useState<ApiResult<HandInTerms>>();
  useEffect(() => void get<HandInTerms>('v1/hand-in-terms').then(setAnswer), []);
  return answer;
}
