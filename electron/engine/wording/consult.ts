import { NO_DECISIONS } from '@shared/decisions';
import type { Audit } from '../plan/audit';
import { Planner } from '../plan/planner';
import type { ListedContradiction } from '../plan/rows';
import { type Consultation, keyOf, type Question, type Wording } from './types';

/** Undefined leaves the extractive text in place. */
export type Ask = (question: Question) => Promise<Wording | undefined>;

/** Summaries quote what merges leave, so they are collected from a later pass. */
const PASSES: Question['task'][][] = [['merge', 'pattern'], ['summary']];

const VERDICTS = {
  contradiction: 'a real contradiction',
  compatible: 'both can be true',
  unsure: 'it cannot tell',
};

/** Runs the rules to learn what they would like worded, and asks for that and for second opinions. */
export async function gatherAnswers(audit: Audit, ask: Ask): Promise<Consultation['answers']> {
  const answers: Consultation['answers'] = {};
  const asked = new Set<string>();
  const askAll = async (questions: Question[]): Promise<void> => {
    for (const question of questions) {
      const key = keyOf(question);
      const wording = asked.has(key) ? undefined : await ask(question);
      asked.add(key);
      if (wording) answers[key] = wording;
    }
  };
  for (const tasks of PASSES) {
    const { steps } = new Planner({ ...audit, consultation: { answers } }).forecast(NO_DECISIONS);
    await askAll(steps.flatMap(({ unanswered }) => unanswered).filter(({ task }) => tasks.includes(task)));
  }
  await askAll(audit.contradictions.filter(isPossible).map((listed) => questionOn(listed)));
  return answers;
}

/** The audit that a plan is made from once the LLM has had its say. An opinion informs, and holds nothing back. */
export function withConsultation(audit: Audit, consultation: Consultation): Audit {
  const { answers, notice } = consultation;
  const { layout, disk } = audit.situation;
  const path = layout.indexPath(disk) ?? '.';
  return {
    ...audit,
    consultation,
    contradictions: audit.contradictions.map((listed) => {
      const { text, verdict } = (isPossible(listed) ? answers[keyOf(questionOn(listed))] : undefined) ?? {};
      if (!verdict) return listed;
      const why = `${listed.row.why} The LLM’s second opinion: ${VERDICTS[verdict]}. ${text}`;
      return { ...listed, row: { ...listed.row, why, opinion: verdict } };
    }),
    findings: () =>
      notice ? [...audit.findings(), { kind: 'analysis', path, line: 1, message: notice }] : audit.findings(),
  };
}

function isPossible({ row }: ListedContradiction): boolean {
  return row.confidence === 'possible';
}

function questionOn({ sides }: ListedContradiction): Question {
  const sources = sides.map(({ entry: { statement }, date }) =>
    [date ?? '', ...statement.headings, ...statement.parents, statement.text].filter(Boolean).join(' › '),
  );
  return { task: 'opinion', sources, extractive: '' };
}
