import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { ArbiterClient } from '../../client/index.js';

/** The page is at the API's root, which a deployment puts under its stage's name. */
export const API_URL: string = location.origin + location.pathname.replace(/\/+$/, '');

export const ClientContext = createContext(new ArbiterClient({ url: API_URL }));

export interface Query<Value> {
  /** While the next one loads, the last value or error stays, so that the page does not flicker. */
  value?: Value;
  error?: unknown;
  isLoading: boolean;
}

/** Asks the API again whenever `input` changes as JSON, or the key does. With no input it asks nothing. */
export function useQuery<Input, Value>(
  input: Input | undefined,
  ask: (client: ArbiterClient, input: Input, call: { signal: AbortSignal }) => Promise<Value>,
  delayMs = 0,
): Query<Value> {
  const client = useContext(ClientContext);
  const key = JSON.stringify(input);
  const [last, setLast] = useState<{ key?: string; value?: Value; error?: unknown }>({});
  useEffect(() => {
    if (input === undefined) return setLast({});
    const controller = new AbortController();
    const { signal } = controller;
    const timer = setTimeout(() => {
      ask(client, input, { signal }).then(
        (value) => signal.aborted || setLast({ key, value }),
        (error) => signal.aborted || setLast({ key, error }),
      );
    }, delayMs);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [key, client]);
  return input === undefined
    ? { isLoading: false }
    : { value: last.value, error: last.error, isLoading: last.key !== key };
}
