import type { JSX } from 'preact';
import type { CardSupport } from '../../../client/index.js';
import { Symbols } from './symbols.js';

export function SupportLines({ support }: { support: CardSupport }): JSX.Element {
  return (
    <ul class="support" aria-label="Lines">
      {support.lines.map(({ text, supported, reason }, index) => (
        <li key={index} class={supported ? 'understood' : 'refused'}>
          <span role="img" aria-label={supported ? 'Understood' : 'Not understood'}>
            {supported ? '✓' : '✗'}
          </span>
          <span>
            <Symbols text={text} /> {reason && <small>{reason}</small>}
          </span>
        </li>
      ))}
    </ul>
  );
}
