import type { ReactNode } from 'react';
import { markWords } from './markWords';

export function MarkedText({ text, parts }: { text: string; parts: string[] }): ReactNode {
  return markWords(text, parts).map((segment, at) =>
    segment.marked ? <mark key={at}>{segment.text}</mark> : segment.text,
  );
}
