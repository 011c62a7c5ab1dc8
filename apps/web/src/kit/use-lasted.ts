import { useEffect, useState } from 'react';

/** Whether `value` has been what it is for this long. */
export function useLasted(value: unknown, millis: number): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLasted(true), millis);
    return () => {
      clearTimeout(timer);
      setLasted(false);
    };
  }, [value, millis]);
  return lasted;
}
