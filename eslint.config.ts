import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** Also as a regular expression spells them. README.md is no layout's. */
const LAYOUT_FILE = String.raw`/\b(memory|memory_summary|soul|identity|rules|user|agents|claude|gemini)\b[|\w)]*\\?\.md\b|(^|[ ^])(memory|memories|core|archival|impressions)\\?\x2F/i`;

const AT_TOP = ':matches(Program, Program > ExportNamedDeclaration) > VariableDeclaration';
const NO_MODULE_STATE = {
  selector: [
    `${AT_TOP}[kind="let"]`,
    `${AT_TOP} > VariableDeclarator > NewExpression[callee.name=/Map$|Set$/][arguments.length=0]`,
    `${AT_TOP} > VariableDeclarator > CallExpression[callee.name="cachedByText"]`,
  ].join(),
  message: 'The engine keeps no state in a module. Keep it with the object that it is about, or in the Cache.',
};

const NO_LAYOUT_FILE = {
  selector: `:matches(Literal, JSXText)[value=${LAYOUT_FILE}], Literal[regex.pattern=${LAYOUT_FILE}], TemplateElement[value.raw=${LAYOUT_FILE}]`,
  message: 'A layout’s file names belong in its folder. Ask the Layout for them.',
};

export default defineConfig(
  globalIgnores(['dist', 'release', '.cache', 'test-results', 'playwright-report', 'electron/samples/*/']),
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { project: 'tsconfig.lint.json', tsconfigRootDir: import.meta.dirname } },
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['renderer/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': { rules: reactHooks.rules } },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['{electron/services,renderer,shared}/**/*.{ts,tsx}'],
    rules: { 'no-restricted-syntax': ['error', NO_LAYOUT_FILE] },
  },
  {
    files: ['electron/engine/**/*.ts'],
    rules: { 'no-restricted-syntax': ['error', NO_LAYOUT_FILE, NO_MODULE_STATE] },
  },
  {
    files: [
      'electron/engine/layouts/{*/**/*.ts,registry.ts}',
      'electron/engine/tree/common-names.ts',
      // It recognises machine output that quotes such names.
      'electron/engine/documents/noise.ts',
    ],
    rules: { 'no-restricted-syntax': ['error', NO_MODULE_STATE] },
  },
  {
    files: ['**/*.test.{ts,tsx}', 'electron/testing/**', 'e2e/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'CallExpression:not([callee.property.name="launch"]) > * > Property[key.name="env"] > ObjectExpression:not(:has(SpreadElement))',
          message: 'A process without the temporary HOME finds the real one. Spread process.env or home.env into it.',
        },
      ],
    },
  },
  {
    files: ['**/*.test.{ts,tsx}', 'e2e/**/*.spec.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'off',
      // In a test, a wrong assertion fails the test, which is the point.
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
);
