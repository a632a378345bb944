import type { Cue, Grammar, Value } from './lexicon';
import type { Piece } from './pieces';

export interface Token {
  kind: Grammar | 'word' | 'value' | 'sign';
  /** What it is compared by. */
  norm: string;
  text: string;
  start: number;
  end: number;
  shape: Piece['shape'];
  cue: Cue;
  /** A proper name, an identifier or an address. */
  name: boolean;
  value: Value | null;
}
