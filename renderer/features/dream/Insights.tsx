import type { Insight } from '@shared/dream';
import type { ReactNode } from 'react';
import { showSource } from '../../state/navigation';
import { Badge } from '../../ui/Badge';
import { LinkButton } from '../../ui/Button';
import { Disclosure } from '../../ui/Disclosure';
import { plural } from '../../ui/format';
import { Path } from '../../ui/Path';

export function Insights({ insights }: { insights: Insight[] }): ReactNode {
  return insights.map(({ id, kind, title, text, sources, actionable }) => (
    <article key={id} className="dream-insight" aria-label={title}>
      <header>
        <strong>{title}</strong>
        <Badge tone={actionable ? 'info' : 'neutral'}>
          {kind === 'summary' ? 'Summary' : actionable ? 'Actionable' : 'Connection'}
        </Badge>
      </header>
      <p>{text}</p>
      <Disclosure summary={plural(sources.length, 'source')}>
        <ol>
          {sources.map((source, index) => (
            <li key={index}>
              <LinkButton title={source.text} onClick={() => showSource(source)}>
                <Path path={source.path} line={source.line} />
              </LinkButton>
            </li>
          ))}
        </ol>
      </Disclosure>
    </article>
  ));
}
