import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { curlCommand, shellQuoted } from '../../text/curl.js';
import { API_URL } from './api.js';
import { draftOf, type Editing } from './draft.js';
import { DialogButton } from './parts/dialog.js';
import { Field, Form } from './parts/form.js';
import { linkTo } from './share.js';

const KEY_ITEM = 'arbiter-api-key';

/** Kept for as long as the tab is open. */
export function useApiKey(): [string, (key: string) => void] {
  const [key, setKey] = useState(() => sessionStorage.getItem(KEY_ITEM) ?? '');
  const keep = (next: string): void => {
    sessionStorage.setItem(KEY_ITEM, next);
    setKey(next);
  };
  return [key, keep];
}

interface Props extends Editing {
  apiKey: string;
  onApiKey(key: string): void;
}

export function Toolbar({ draft, onChange, apiKey, onApiKey }: Props): JSX.Element {
  const curl = (): string =>
    curlCommand(shellQuoted(`${API_URL}/v1/resolve`), { json: JSON.stringify(draft), needsKey: apiKey !== '' });
  return (
    <header class="masthead">
      <h1>
        Arbiter <small>rulings, with the rule behind each step</small>
      </h1>
      <nav aria-label="Tools">
        <DialogButton label="Edit JSON">
          {(close) => (
            <Form submit="Apply" onSubmit={(field) => onChange(draftOf(JSON.parse(field('json'))))} onDone={close}>
              <Field label="Request">
                <textarea
                  name="json"
                  class="code"
                  rows={20}
                  spellcheck={false}
                  defaultValue={JSON.stringify(draft, null, 2)}
                />
              </Field>
            </Form>
          )}
        </DialogButton>
        <CopyButton label="Copy as curl" text={async () => curl()} />
        <CopyButton label="Share link" text={() => linkTo(draft)} />
        <DialogButton label="API key">
          {(close) => (
            <Form submit="Save" onSubmit={(field) => onApiKey(field('key'))} onDone={close}>
              <p class="hint">A deployed API needs a key. It stays in this tab, and is never put in a link.</p>
              <Field label="Key">
                <input name="key" type="password" autocomplete="off" defaultValue={apiKey} />
              </Field>
            </Form>
          )}
        </DialogButton>
        <a href={`${API_URL}/docs`}>API reference</a>
      </nav>
    </header>
  );
}

/** Shows the text as well, because a page may be denied the clipboard. */
function CopyButton({ label, text }: { label: string; text(): Promise<string> }): JSX.Element {
  const [shown, setShown] = useState({ text: '', isCopied: false });
  const copy = async (): Promise<void> => {
    const value = await text();
    const isCopied = await navigator.clipboard?.writeText(value).then(
      () => true,
      () => false,
    );
    setShown({ text: value, isCopied });
  };
  return (
    <DialogButton label={label} onOpen={copy}>
      {() => (
        <Field label={shown.isCopied ? 'Copied to the clipboard' : 'Select this and copy it'}>
          <textarea
            class="code"
            rows={8}
            readOnly
            value={shown.text}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Field>
      )}
    </DialogButton>
  );
}
