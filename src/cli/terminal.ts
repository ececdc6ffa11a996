/** As much of `process` as the commands use. */
export interface Terminal {
  readonly stdin: AsyncIterable<Uint8Array> & { isTTY?: boolean };
  readonly stdout: Output;
  readonly stderr: Output;
  readonly env: NodeJS.ProcessEnv;
}

export interface Output {
  write(text: string): unknown;
  isTTY?: boolean;
}

export const EXIT = { done: 0, refused: 1, badInput: 2, decision: 3, fault: 70 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** A mistake in the command or its files, with a message fit to show as it is. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}

/** Control characters in a card's or a player's name would otherwise drive the terminal. */
export function print(output: Output, text: string): void {
  const escaped = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
  output.write(`${text.replace(/[^\P{Cc}\n\t]/gu, escaped)}\n`);
}

export function printJson(output: Output, value: unknown): void {
  print(output, JSON.stringify(value, null, 2));
}

export interface JsonFlag {
  json?: boolean;
}

export function printAnswer({ stdout }: Terminal, { json }: JsonFlag, answer: object, text: string): void {
  if (json) printJson(stdout, answer);
  else print(stdout, text);
}
