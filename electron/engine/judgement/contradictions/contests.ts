import { connected } from '../../collections';
import type { ParsedCorpus } from '../parsed-entries';
import type { SourceFile } from '../types';
import { framesOf } from './same-fact';
import { openStagesIn } from './summaries';

/** A claim as it is cached: enough to tell which others it meets, without parsing its file. */
type Filed = [statement: number, claim: number, value: string, ...frames: string[]];

export interface FiledClaim {
  file: SourceFile;
  filed: Filed;
}

/** A frame whose claims do not all have one value. Those of standing memory come first. */
export interface Contest {
  frame: string;
  claims: FiledClaim[];
}

const KINDS = ['standing', 'record'] as const;
const FIRST_FRAME = 3;

interface Filing {
  standing: Filed[];
  record: Filed[];
  /** The statements that sum up a file, and call some of its work open. */
  summaries: [statement: number, of: string][];
}

export function filedIn(parsed: ParsedCorpus, file: SourceFile): Filing {
  return parsed.corpus.cache.get(['claims', parsed.basisOf(file)], () => {
    const filing: Filing = { standing: [], record: [], summaries: [] };
    for (const { statement, index, kind, context, claims, sums } of parsed.entriesIn(file)) {
      if (sums && openStagesIn(statement).length > 0) filing.summaries.push([index, sums.path]);
      if (kind === 'reference' || context.isLimited) continue;
      claims.forEach((claim, at) => filing[kind].push([index, at, claim.value, ...framesOf({ claim, context, file })]));
    }
    return filing;
  });
}

/** The contests, in groups that share no claim, so that each group can be judged by itself. */
export function contestsIn(parsed: ParsedCorpus): Contest[][] {
  const files = parsed.corpus.files.map((file) => ({ file, ...filedIn(parsed, file) }));
  const frames = new Map<string, FiledClaim[]>();
  for (const kind of KINDS) {
    for (const { file, [kind]: claims } of files) {
      for (const filed of claims) {
        for (let at = FIRST_FRAME; at < filed.length; at++) {
          const frame = filed[at] as string;
          const others = frames.get(frame);
          // Two records never contradict each other, so a record opens no frame.
          if (others) others.push({ file, filed });
          else if (kind === 'standing') frames.set(frame, [{ file, filed }]);
        }
      }
    }
  }
  const contests: Contest[] = [];
  for (const [frame, claims] of frames)
    if (claims.some(({ filed }) => filed[2] !== claims[0]?.filed[2])) contests.push({ frame, claims });
  return connected(contests, ({ claims }) => claims.map(({ filed }) => filed));
}
