import { createContext, use, type Context } from 'react';
import { browserClock, type Clock } from '@/platform/clock';

export const ClockContext: Context<Clock> = createContext(browserClock);

export function useClock(): Clock {
  return use(ClockContext);
}
