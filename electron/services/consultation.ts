import { errorInfo } from '@shared/errors';
import type { LlmSettings } from '@shared/llm';
import { count } from '@shared/wording';
import { AnswerStore } from '../adapters/llm/answer-store';
import { ReaderError } from '../adapters/llm/allowance';
import { Endpoint } from '../adapters/llm/endpoint';
import { keyFor } from '../adapters/llm/keys';
import type { Audit } from '../engine/plan/audit';
import { gatherAnswers, withConsultation } from '../engine/wording/consult';
import { promptOf, sendable } from '../engine/wording/prompts';
import { type Checked, checkReply } from '../engine/wording/replies';
import { type Consultation, keyOf, type Question } from '../engine/wording/types';
import { llmSettings } from './llm';
import type { Workspace } from './workspace';

interface Hooks {
  signal?: AbortSignal;
  onCall?: (detail: string) => void;
}

/** Adds the LLM's part to an audit: that of an earlier plan, by its id; none, for null; or else a new one. */
export async function consulted(
  workspace: Workspace,
  audit: Audit,
  earlier: string | null | undefined,
  hooks: Hooks,
): Promise<Audit> {
  if (earlier === null) return audit;
  const store = new AnswerStore(workspace.state.llmFolder());
  if (earlier !== undefined) return withConsultation(audit, store.shown(earlier));

  let consultation: Consultation;
  try {
    const { settings } = llmSettings(workspace.environment.home);
    if (!settings) return audit;
    const endpoint = new Endpoint(settings, await keyFor(settings, workspace.environment.llmKey), hooks.signal);
    consultation = await consult(audit, settings, endpoint, store, hooks);
  } catch (error) {
    const { code, message } = errorInfo(error);
    if (code === 'cancelled') throw error;
    consultation = { answers: {}, notice: `The LLM was not used, so all wording is extractive. ${message}` };
  }
  store.saveShown(consultation);
  return withConsultation(audit, consultation);
}

async function consult(
  audit: Audit,
  { model }: LlmSettings,
  endpoint: Endpoint,
  store: AnswerStore,
  { onCall }: Hooks,
): Promise<Consultation> {
  const refusals: string[] = [];
  let outage: string | undefined;
  let asked = 0;

  /** After one failure the endpoint is left alone, so that a dead server costs one time-out. */
  const call = async (question: Question, key: string): Promise<Checked | undefined> => {
    if (outage) return undefined;
    onCall?.(`with ${model}, request ${asked}`);
    try {
      const { system, user } = promptOf(question);
      const checked = checkReply(question, await endpoint.read(`${system}\n\n${user}`));
      store.saveAnswer(key, model, checked);
      return checked;
    } catch (error) {
      if (!(error instanceof ReaderError)) throw error;
      outage = error.message;
      return undefined;
    }
  };

  const answers = await gatherAnswers(audit, async (whole) => {
    const question = sendable(whole, audit.mask);
    if (!question) return undefined;
    asked++;
    const key = keyOf(question);
    const checked = store.answer(key, model) ?? (await call(question, key));
    if (!checked || 'wording' in checked) return checked?.wording;
    refusals.push(checked.refused);
    return undefined;
  });

  const missed = asked - Object.keys(answers).length;
  const notice = [
    `${model} gave no usable answer to ${missed} of ${count(asked, 'request')}; there, wording is extractive and rows have no second opinion.`,
    refusals.length > 1 ? `${refusals.length} replies were rejected.` : '',
    refusals.length ? `One reply ${refusals[0]}.` : '',
    outage,
  ];
  return missed ? { answers, notice: notice.filter(Boolean).join(' ') } : { answers };
}
