/** Set as `data-tone`, which gives an element's styles `--tone` and `--tone-soft`. */
export type Tone = 'neutral' | 'info' | 'success' | 'warning' | 'danger';
