export const findingsCalls = {};
