import { editor } from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import 'monaco-editor/features/codicon/register';
import 'monaco-editor/features/diffEditor/register';
import 'monaco-editor/features/wordOperations/register';
import { darkScheme } from '../scheme';

self.MonacoEnvironment = { getWorker: (): Worker => new EditorWorker() };

function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(name).trim();
}

/** Monaco takes only long hex colours, and the minifier shortens tokens such as white. */
function colour(name: string, alpha = ''): string {
  return token(name).replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3') + alpha;
}

function applyTheme(): void {
  editor.defineTheme('winnow', {
    base: darkScheme.matches ? 'vs-dark' : 'vs',
    inherit: true,
    rules: [{ token: '', foreground: colour('--text') }],
    colors: {
      'editor.background': colour('--surface'),
      'editor.foreground': colour('--text'),
      'editorCursor.foreground': colour('--accent'),
      'editor.selectionBackground': colour('--accent', '40'),
      'editorLineNumber.foreground': colour('--text-muted'),
      'editorLineNumber.activeForeground': colour('--text-muted'),
      'diffEditor.insertedLineBackground': colour('--success-soft'),
      'diffEditor.removedLineBackground': colour('--danger-soft'),
      'diffEditor.insertedTextBackground': colour('--success', '24'),
      'diffEditor.removedTextBackground': colour('--danger', '24'),
      'diffEditorGutter.insertedLineBackground': colour('--surface'),
      'diffEditorGutter.removedLineBackground': colour('--surface'),
      'diffEditor.unchangedRegionBackground': colour('--sunken'),
      'diffEditor.unchangedRegionForeground': colour('--text-muted'),
      'diffEditor.unchangedRegionShadow': '#00000000',
    },
  });
  editor.setTheme('winnow');
}

applyTheme();
darkScheme.addEventListener('change', applyTheme);

export function readingOptions(): editor.IEditorOptions {
  return {
    readOnly: true,
    domReadOnly: true,
    // A real text area, which is how the app's keys tell typing from commands.
    editContext: false,
    tabFocusMode: true,
    automaticLayout: true,
    fontFamily: token('--font-mono'),
    fontSize: 12,
    lineHeight: 19,
    wordWrap: 'on',
    wrappingIndent: 'none',
    lineNumbersMinChars: 4,
    lineDecorationsWidth: 24,
    renderFinalNewline: 'on',
    glyphMargin: false,
    folding: false,
    minimap: { enabled: false },
    guides: { indentation: false },
    renderLineHighlight: 'none',
    matchBrackets: 'never',
    overviewRulerLanes: 0,
    overviewRulerBorder: false,
    scrollBeyondLastLine: false,
    unicodeHighlight: { ambiguousCharacters: false },
    unusualLineTerminators: 'off',
    scrollbar: { alwaysConsumeMouseWheel: false, useShadows: false, verticalScrollbarSize: 8 },
  };
}

export { editor };
