import fs from 'node:fs';
import path from 'node:path';
import { onTestFinished, vi } from 'vitest';
import type { Plan } from '@shared/plan';
import { type Contents, NOW, Scratch } from './scratch';

/** A person's home folder with several agents in it. Paths are relative to it. */
export class Machine extends Scratch {
  constructor(files: Contents = {}) {
    super(files);
    vi.stubEnv('HOME', this.root);
    vi.stubEnv('USERPROFILE', this.root);
    onTestFinished(() => void vi.unstubAllEnvs());
  }

  /** Makes Claude Code's memory of a project, and returns where that is. */
  claudeRoot(project: string, files: Record<string, string>): string {
    const folder = `.claude/projects/${this.path(project).replace(/[^a-z0-9]/gi, '-')}`;
    fs.mkdirSync(this.path(project), { recursive: true });
    this.write({ [`${folder}/session.jsonl`]: `${JSON.stringify({ cwd: this.path(project) })}\n` });
    for (const [name, text] of Object.entries(files)) this.write({ [path.join(folder, 'memory', name)]: text });
    return `${folder}/memory`;
  }

  /** Also saves the plan for `apply`. */
  planOf(root: string, ...flags: string[]): Promise<Plan> {
    return this.json('plan', this.path(root), '--now', NOW, '--out', this.planFile, ...flags);
  }
}
