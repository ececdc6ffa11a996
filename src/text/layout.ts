export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line.replaceAll('\n', '\n  ')}`);
}

/** A heading over its lines, or nothing if there are none. */
export function section(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [heading, ...indented(lines)] : [];
}

export function paragraphs(...blocks: readonly (readonly string[])[]): string {
  return blocks
    .map((lines) => lines.join('\n'))
    .filter(Boolean)
    .join('\n\n');
}

export function counted(count: number, one: string, several = `${one}s`): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? one : several}`;
}
