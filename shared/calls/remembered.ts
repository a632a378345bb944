export const rememberedCalls = {};
