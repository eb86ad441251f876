// Written by `clspec generate` from the spec. Do not edit.
export const headers = `
`;
