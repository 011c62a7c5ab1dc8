import { useEffect, useState } from 'react';

/** Whether `value` has been what it is for this long. */
export function useLasted(value: unknown, millis: number): boolean {
  const [lasted, setLasted] = useState<{ value: unknown } | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setLasted({ value }), millis);
    return () => {
      clearTimeout(timer);
      setLasted(null);
    };
  }, [value, millis]);
  return lasted !== null && lasted.value === value;
}
