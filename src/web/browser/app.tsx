import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { ArbiterClient, type ScenarioAnswer } from '../../client/index.js';
import { AnswerPanel } from './answer/answer-panel.js';
import { API_URL, ClientContext } from './api.js';
import { type Draft, draftOf, EMPTY_DRAFT } from './draft.js';
import { Refusal } from './parts/refusal.js';
import { ActionList } from './question/action-list.js';
import { BoardEditor } from './question/board-editor.js';
import { ScenarioPicker } from './question/scenario-picker.js';
import { draftFromLink, linkTo } from './share.js';
import { Toolbar, useApiKey } from './toolbar.js';

interface Question {
  draft: Draft;
  /** Until the request is edited. */
  scenario?: ScenarioAnswer;
}

async function questionAt(fragment: string, client: ArbiterClient): Promise<Question> {
  const fields = new URLSearchParams(fragment.slice(1));
  const [request, slug] = [fields.get('request'), fields.get('scenario')];
  if (request) return { draft: await draftFromLink(request) };
  if (!slug) return { draft: EMPTY_DRAFT };
  const scenario = await client.scenario(slug);
  return { draft: draftOf(scenario.request), scenario };
}

export function App(): JSX.Element {
  const [apiKey, setApiKey] = useApiKey();
  const client = useMemo(() => new ArbiterClient({ url: API_URL, apiKey }), [apiKey]);
  const [{ draft, scenario }, setQuestion] = useState<Question>({ draft: EMPTY_DRAFT });
  const [linkError, setLinkError] = useState<unknown>();

  useEffect(() => {
    const follow = (): void => {
      const { hash } = location;
      setLinkError(undefined);
      questionAt(hash, client).then((question) => hash === location.hash && setQuestion(question), setLinkError);
    };
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  // The address follows each edit, so that reloading loses nothing and Back undoes.
  const onChange = (next: Draft): void => {
    setQuestion({ draft: next });
    setLinkError(undefined);
    linkTo(next).then((link) => history.pushState(null, '', link));
  };

  return (
    <ClientContext.Provider value={client}>
      <Toolbar draft={draft} onChange={onChange} apiKey={apiKey} onApiKey={setApiKey} />
      <main>
        <div class="question">
          <ScenarioPicker onClear={() => onChange(EMPTY_DRAFT)} />
          {linkError !== undefined && <Refusal error={linkError} />}
          <BoardEditor draft={draft} onChange={onChange} />
          <ActionList draft={draft} onChange={onChange} />
        </div>
        <AnswerPanel draft={draft} onChange={onChange} scenario={scenario} />
      </main>
    </ClientContext.Provider>
  );
}
