import { textField } from '../documents/fields';
import type { Document } from '../documents/types';
import { findInjections, type Injection } from '../secrets/injection';

/** What every plan needs to know of every file. It is cached, so that an old journal need not be parsed again. */
export interface Outline extends Pick<Document, 'links' | 'problems' | 'conflict'> {
  statements: number;
  /** From its front matter, for wiki links. */
  name?: string;
  injections: Injection[];
}

export function outlineOf(text: string, document: Document): Outline {
  const { links, problems, conflict, statements } = document;
  const name = textField(document, 'name');
  return { links, problems, conflict, statements: statements.length, name, injections: findInjections(text) };
}
