// Written by `clspec generate` from the spec. Do not edit.
import type { GrammarTables } from "clspec/common/tables.ts";

const baseline: GrammarTables["baseline"] = [];


const extensions: GrammarTables["extensions"] = `
SPV_ACME_mixer	true
`;


const opcodes: GrammarTables["opcodes"] = `
MixACME	61002
`;


const instructions: GrammarTables["instructions"] = `
61002	{"name":"OpMixACME","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"IdRef","name":"B"}],"capabilities":["MixerACME"],"gate":"SPV_ACME_mixer"}
`;


const sets: GrammarTables["sets"] = {
};


const kinds: GrammarTables["kinds"] = `
`;


const enumerants: GrammarTables["enumerants"] = `
Capability.61000	{"name":"MixerACME"}
`;


const capabilities: GrammarTables["capabilities"] = `
MixerACME	{"value":61000,"extensions":["SPV_ACME_mixer"],"gate":"SPV_ACME_mixer"}
`;


const requirements: GrammarTables["requirements"] = `
`;


const typings: GrammarTables["typings"] = `
`;


export const grammar: GrammarTables = { baseline, extensions, opcodes, instructions, sets, kinds, enumerants, capabilities, requirements, typings };
