import type { SearchHit, SearchResult } from '@shared/audit';
import { excerptOf } from '@shared/search';
import { type KeyboardEvent, type ReactNode, type RefObject, useEffect, useRef, useState } from 'react';
import { setSearchText, useSearch } from '../../state/search';
import { useCall } from '../../state/useCall';
import { Callout } from '../../ui/Callout';
import { Disclosure } from '../../ui/Disclosure';
import { plural } from '../../ui/format';
import { KEY_STEPS } from '../../ui/listKeys';
import { Path } from '../../ui/Path';
import { Spinner } from '../../ui/Spinner';
import { SearchField } from '../../ui/SearchField';
import { byAgent } from './byAgent';
import './search.css';

const MOST_PER_AGENT = 200;
const ROOM_AROUND_MATCH = 90;
const PAUSE_MS = 200;

type OnOpen = (hit: SearchHit) => void;

function Hit({ hit, sought, onOpen }: { hit: SearchHit; sought: string; onOpen: OnOpen }): ReactNode {
  const { before, match, after } = excerptOf(hit.text, sought, ROOM_AROUND_MATCH);
  return (
    <li>
      <button type="button" className="search-hit" onClick={() => onOpen(hit)}>
        <span className="muted">
          <Path path={hit.shownPath} line={hit.line} />
        </span>
        <span>
          {before}
          <mark>{match}</mark>
          {after}
        </span>
      </button>
    </li>
  );
}

function summaryOf({ totals }: SearchResult, sought: string): string {
  const counts = Object.values(totals);
  const lines = counts.reduce((sum, each) => sum + each, 0);
  return lines > 0
    ? `${plural(lines, 'line')} in ${plural(counts.length, 'agent')}`
    : `No line holds “${sought}”. The words must stand together as typed, and secrets are never found.`;
}

function Searching(): ReactNode {
  return (
    <p className="row muted" role="status">
      <Spinner />
      Searching…
    </p>
  );
}

function Results({ sought, onOpen }: { sought: string; onOpen: OnOpen }): ReactNode {
  const { value: result, error } = useCall('searchAgents', { text: sought, limit: MOST_PER_AGENT });
  if (error) return <Callout tone="danger">{error}</Callout>;
  if (!result) return <Searching />;
  const { hits, totals, problems } = result;
  return (
    <>
      <p className="muted" role="status">
        {summaryOf(result, sought)}
      </p>
      {byAgent(hits).map(({ root, agent, items }) => {
        const total = totals[root] ?? items.length;
        return (
          <section key={root} className="search-group" aria-label={agent}>
            <h3 className="row">
              <span className="truncate">{agent}</span>
              <span className="section-title">
                {total > items.length && `the first ${items.length} of `}
                {plural(total, 'line')}
              </span>
            </h3>
            <ul>
              {items.map((hit) => (
                <Hit key={`${hit.path}:${hit.line}`} hit={hit} sought={sought} onOpen={onOpen} />
              ))}
            </ul>
          </section>
        );
      })}
      {problems.length > 0 && (
        <Disclosure summary={`${plural(problems.length, 'place')} could not be searched`}>
          {problems.map((problem) => (
            <p key={problem} className="small muted">
              {problem}
            </p>
          ))}
        </Disclosure>
      )}
    </>
  );
}

interface AgentSearchProps {
  field: RefObject<HTMLInputElement | null>;
  onOpen: OnOpen;
}

/** The field, and below it the lines by agent. The arrow keys lead from one to the other. */
export function AgentSearch({ field, onOpen }: AgentSearchProps): ReactNode {
  const text = useSearch((state) => state.text);
  const typed = text.trim();
  const [sought, setSought] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(setSought, PAUSE_MS, typed);
    return () => clearTimeout(timer);
  }, [typed]);
  const results = useRef<HTMLDivElement>(null);
  const hits = (): HTMLElement[] => [...(results.current?.querySelectorAll<HTMLElement>('.search-hit') ?? [])];
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = event.key === 'Escape' ? -Infinity : KEY_STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const all = hits();
    const at = all.indexOf(event.target as HTMLElement);
    if (event.key === 'Escape' || (at === 0 && step < 0)) field.current?.focus();
    else all[Math.max(0, Math.min(all.length - 1, at + step))]?.focus();
  };
  return (
    <div className="agent-search stack" role="search">
      <div className="row">
        <SearchField
          ref={field}
          label="Search every agent"
          placeholder="Search every agent’s memory and instructions"
          value={text}
          onChange={setSearchText}
          onDone={() => (hits()[0] ?? field.current)?.focus()}
        />
      </div>
      {typed && (
        <div ref={results} className="stack" onKeyDown={onKeyDown}>
          {sought ? <Results sought={sought} onOpen={onOpen} /> : <Searching />}
        </div>
      )}
    </div>
  );
}
