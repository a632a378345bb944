import type { Answer } from '@shared/decisions';
import type { ReactNode } from 'react';
import { useCall } from '../../state/useCall';
import { DiffStack } from '../../ui/diff/DiffStack';

const ONLY_RECORDED =
  'No file changes: the other entry is in a file that stays as it is, so your answer is only recorded.';

const WHEN_EMPTY: Partial<Record<Answer['choice'], string>> = {
  own: 'No file changes, so your wording is only recorded.',
  both: 'No file changes. Winnow remembers that these agree, and asks again only if a value changes.',
  defer:
    'No file changes. The changes that waited for your answer can go ahead, and you will be asked again next time.',
};

export function AnswerDiff({ root, id, answer }: { root: string; id: string; answer: Answer }): ReactNode {
  const { value, error } = useCall('answerDiff', { root, id, answer });
  return <DiffStack diffs={value} error={error} whenEmpty={WHEN_EMPTY[answer.choice] ?? ONLY_RECORDED} />;
}
