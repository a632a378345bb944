import type { LoadedFileView } from '@shared/budget';
import { Scissors } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatNumber } from '../../ui/format';

export function SectionSizes({ file, onShow }: { file: LoadedFileView; onShow: (line: number) => void }): ReactNode {
  const largest = file.sections.reduce((most, { size }) => Math.max(most, size), 1);
  return (
    <ul className="budget-sections">
      {file.sections.map(({ title, line, endLine, size }) => (
        <li key={line}>
          <button type="button" title={title} onClick={() => onShow(line)}>
            <span className="row">
              <span className="grow truncate">{title || 'Top of the file'}</span>
              {file.lines.slice(line - 1, endLine).some(({ cut }) => cut) && (
                <Scissors data-tone="danger" role="img" aria-label="has cut lines" />
              )}
              <span className="muted">{formatNumber(size)}</span>
            </span>
            <span className="budget-section-bar" style={{ width: `${(100 * size) / largest}%` }} />
          </button>
        </li>
      ))}
    </ul>
  );
}
