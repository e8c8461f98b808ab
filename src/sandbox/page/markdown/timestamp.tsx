import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { DAY, HOUR, MINUTE, SECOND } from '../../../util/clock.js';
import { usePane } from '../context.js';

const LONG_DATE_AND_TIME: Intl.DateTimeFormatOptions = { dateStyle: 'long', timeStyle: 'short' };

const FORMATS: Partial<Record<string, Intl.DateTimeFormatOptions>> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { day: '2-digit', month: '2-digit', year: 'numeric' },
  D: { dateStyle: 'long' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};

const UNITS = [
  ['year', 365 * DAY],
  ['month', 30 * DAY],
  ['day', DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
] as const;

export function Timestamp({ at, format }: { at: number; format: string }): VNode {
  const { user } = usePane();
  const date = new Date(at);
  return (
    <time class="timestamp" title={date.toLocaleString(user.locale, FORMATS.F)}>
      {format === 'R' ? (
        <Relative at={at} />
      ) : (
        date.toLocaleString(user.locale, FORMATS[format] ?? LONG_DATE_AND_TIME)
      )}
    </time>
  );
}

function Relative({ at }: { at: number }): VNode {
  const { user, now } = usePane();
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), SECOND);
    return () => clearInterval(timer);
  }, []);
  const ahead = at - now();
  const [unit, length] = UNITS.find(([, each]) => Math.abs(ahead) >= each) ?? ['second', SECOND];
  return <>{new Intl.RelativeTimeFormat(user.locale).format(Math.round(ahead / length) || 0, unit)}</>;
}
