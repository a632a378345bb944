import fs from 'node:fs';
import path from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import type { ScanStep } from '@shared/api';
import { WinnowError } from '@shared/errors';
import { type Backlog, describeBacklog } from '@shared/models';
import type { PlanOptions } from '@shared/options';
import type { AnalysisLevel, Finding, LayoutName } from '@shared/plan';
import { count } from '@shared/wording';
import { configuredFor, installationOf } from '../../adapters/agents/installation';
import { readInstructions } from '../../adapters/agents/instructions/read';
import { openClawWorkspaceAt } from '../../adapters/agents/openclaw';
import { titleOf } from '../../adapters/agents/titles';
import { causeOf } from '../../adapters/disk/causes';
import { readSnapshot } from '../../adapters/disk/snapshot';
import { fitHeapTo } from '../../adapters/heap';
import { AnswerStore } from '../../adapters/llm/answer-store';
import { projectFolderOf } from '../../adapters/projects/locate';
import type { Cache } from '../../engine/cache';
import { lazy } from '../../engine/collections';
import type { Ledger } from '../../engine/contract/ledger';
import type { Project } from '../../engine/contract/project';
import { dayIn } from '../../engine/documents/dates';
import { Dream } from '../../engine/dream/dream';
import { hashOf } from '../../engine/fingerprint';
import { buildGraph } from '../../engine/graph/build';
import { storedIn } from '../../engine/graph/stored';
import type { Analyser } from '../../engine/judgement/types';
import { RootMeter } from '../../engine/limits';
import { type Audit, audit } from '../../engine/plan/audit';
import { Planner } from '../../engine/plan/planner';
import { withReading } from '../../engine/plan/with-reading';
import { defaultOf } from '../../engine/contract/limits';
import type { Layout, Situation } from '../../engine/contract/types';
import type { ReadingNotes } from '../../engine/reader/types';
import { Tree } from '../../engine/tree/tree';
import { idOf } from '../../engine/wording/types';
import { analyserFor } from './analysers';
import { maintainableLayoutOf } from '../workspace/detect';
import { recordScan } from '../snapshots/record';
import { readProject } from './project';
import { trustFindings } from '../write/trust';
import type { Workspace } from '../workspace/workspace';

/** All that a plan is made from besides the root, so that `apply` can make it again. */
export interface ScanRequest {
  now: Date;
  options: PlanOptions;
  layout?: LayoutName;
  analysis?: AnalysisLevel;
  timeZone?: string;
  /** The keys of the index's statements when the plan was shown. */
  reviewed?: string[];
  /** The id of what an LLM gave to a saved plan, which is made again with that wording. */
  consultation?: string | null;
  /** The project's folder, where the person names it. */
  project?: string;
}

export interface ScanHooks {
  /** A tree of the same root, whose parses are reused. */
  earlier?: Tree;
  signal?: AbortSignal;
  onStep?: (step: ScanStep, detail?: string) => void;
  onBacklog?: (backlog: Backlog) => void;
}

export function readTree(root: string, layout: Layout, earlier?: Tree, project?: string, cache?: Cache): Tree {
  const snapshot = readSnapshot(root, layout.enters?.bind(layout));
  const installation = installationOf(root, layout.name);
  const { files = [], listed } = installation
    ? readInstructions(root, installation, projectFolderOf(root, project))
    : {};
  const read = Tree.of({ ...snapshot, files: [...snapshot.files, ...files], instructions: listed }, earlier, cache);
  return read.withFormats(layout.formats?.(read)).withLinkBases(layout.linkBases?.(read) ?? {});
}

/** Reads a root and checks that it can be maintained, without judging it. */
export function readSituation(
  { root, state, environment }: Workspace,
  request: ScanRequest,
  earlier?: Tree,
): Situation {
  const layout = maintainableLayoutOf(root, request.layout);
  try {
    fs.accessSync(root, fs.constants.W_OK);
  } catch (error) {
    throw new WinnowError(
      'halted',
      `${root} cannot be written to: ${causeOf(error)}. Make it writable, or work on a copy.`,
    );
  }
  const disk = readTree(root, layout, earlier ?? environment.treeInReview?.(root), request.project, state.cache);
  layout.preflight?.(disk, root);
  // Without the index, all that it holds would look missing.
  const index = disk.files.get(layout.indexPath(disk) ?? '')?.disk;
  if (index?.pastLimit)
    throw new WinnowError(
      'halted',
      `${path.join(root, index.path)} cannot be read. ${index.unreadable} Nothing was written.`,
    );
  const settings = state.settings();
  const installed = openClawWorkspaceAt(root);
  const timeZone =
    request.timeZone ??
    settings.timeZone ??
    installed?.userTimezone ??
    layout.timeZone?.(disk) ??
    Intl.DateTimeFormat().resolvedOptions().timeZone;
  const { now, options } = request;
  const configured = configuredFor(root, layout.name);
  return {
    ...{ layout, disk, now, options, timeZone },
    agent: path.basename(root),
    title: titleOf(root, layout.name),
    configured,
    chosenProject: request.project,
    today: dayIn(now, { timeZone }),
    threshold: (threshold) => settings.thresholds[threshold.key] ?? defaultOf(threshold, configured),
  };
}

/** All that a plan is made from. Whatever is added here belongs in `basisOf` too. */
export interface Inputs {
  situation: Situation & { project: Project };
  ledger: Ledger;
  notes: ReadingNotes;
  trustFindings: () => Finding[];
  analyser: Analyser;
  startedAt: number;
}

async function begin({ onStep, signal }: ScanHooks, step: ScanStep, detail?: string): Promise<void> {
  onStep?.(step, detail);
  await breathe();
  if (signal?.aborted) throw new WinnowError('cancelled', 'The scan was cancelled. Nothing was written.');
}

/** The first half of a scan: it reads, and keeps a snapshot for the history. */
export async function readInputs(workspace: Workspace, request: ScanRequest, hooks: ScanHooks): Promise<Inputs> {
  const analyser = analyserFor(workspace.environment.home, request.analysis, (backlog) => {
    hooks.onBacklog?.(backlog);
    hooks.onStep?.('judge', describeBacklog(backlog));
  });
  const startedAt = Date.now();
  await begin(hooks, 'read');
  const project = await readProject(workspace, request.project);
  const situation = { ...readSituation(workspace, request, hooks.earlier), project };
  await recordScan(workspace, situation.disk);
  return {
    situation,
    ledger: workspace.state.ledger(),
    notes: workspace.state.reading.notes(),
    trustFindings: lazy(() => trustFindings(workspace, situation.disk)),
    analyser,
    startedAt,
  };
}

/** The second half: it judges what is not in the cache. */
export async function judgeInputs(
  workspace: Workspace,
  request: ScanRequest,
  inputs: Inputs,
  hooks: ScanHooks,
): Promise<Planner> {
  const { disk } = inputs.situation;
  const paths = disk.paths().filter((file) => disk.isRead(file));
  await begin(hooks, 'parse', count(paths.length, 'file'));
  const meter = new RootMeter(workspace.root);
  for (const file of paths) meter.add('statements', disk.outline(file).statements, file);
  fitHeapTo(meter.used.statements);
  await begin(hooks, 'judge', count(meter.used.statements, 'statement'));
  const judged = withReading(await audit(inputs.situation, inputs.ledger, inputs.analyser, hooks.signal), inputs.notes);
  const audited = { ...judged, findings: lazy(() => [...inputs.trustFindings(), ...judged.findings()]) };
  workspace.state.cache.save();
  await begin(hooks, 'plan');
  const worded = withWording(withDream(audited, inputs.startedAt), workspace, request);
  return new Planner(worded, request.reviewed && new Set(request.reviewed));
}

export async function scan(workspace: Workspace, request: ScanRequest, hooks: ScanHooks = {}): Promise<Planner> {
  return judgeInputs(workspace, request, await readInputs(workspace, request, hooks), hooks);
}

function withDream(audited: Audit, started: number): Audit {
  const { dream } = audited.situation.options;
  if (!dream) return audited;
  const cycle = new Dream(audited, buildGraph(audited, storedIn(audited.ledger, dream.hits)), dream);
  return { ...audited, dream: { cycle, durationMs: Date.now() - started } };
}

function withWording(audited: Audit, { state }: Workspace, { consultation: id }: ScanRequest): Audit {
  return id ? { ...audited, consultation: new AnswerStore(state.llmFolder()).shown(id) } : audited;
}

/** Changes whenever any file of the root does. */
export function digestOf(disk: Tree): string {
  return hashOf(
    disk
      .pathsWithInstructions()
      .map((file) => `${file}\0${disk.files.get(file)?.disk?.content?.hash ?? ''}`)
      .join('\0'),
  );
}

/** The request that makes this planner's plan again. */
export function requestOf({
  audit: { situation, judgement, consultation: given },
}: Planner): ScanRequest & Required<Omit<ScanRequest, 'project'>> {
  const { now, options, layout, timeZone, disk, chosenProject: project } = situation;
  const reviewed = disk.document(layout.indexPath(disk) ?? '').statements.map(({ key }) => key);
  const consultation = given ? idOf(given) : null;
  return { now, options, consultation, layout: layout.name, analysis: judgement.level, timeZone, reviewed, project };
}
