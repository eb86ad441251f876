// Written by `clspec generate` from the spec. Do not edit.
import type { Tables } from "clspec/common/tables.ts";
import { grammar } from "./grammar.ts";
import { headers } from "./headers.ts";
import { lowering } from "./lowering.ts";

const versions: Tables["versions"] = [];


const features: Tables["features"] = {
"cl_acme_mixer": {},
};


const gates: Tables["gates"] = {
};


const macros: Tables["macros"] = {
"MIX_TWICE": {"parameters":["x"],"values":[["(2 * (x))","cl_acme_mixer"]]},
};


const buildOptions: Tables["buildOptions"] = {
};


const targets: Tables["targets"] = {
};


const types: Tables["types"] = `
mix_weights	{"kind":"struct","members":{"text":"int a, b;","file":"cl_acme_mixer.yaml","line":11,"indent":25},"gate":"cl_acme_mixer"}
`;


const constants: Tables["constants"] = `
MIX_HEAVY	{"type":"int","value":10,"gate":"cl_acme_mixer"}
`;


const attributes: Tables["attributes"] = `
mix_hot	{"subjects":["function"],"arguments":[],"required":0,"functionControl":2,"gate":"cl_acme_mixer"}
`;


const builtins: Tables["builtins"] = `
acme_mix	[["acme_mix"]]
`;


const forms: Tables["forms"] = `
acme_mix	{"result":"T","parameters":[{"name":"a","type":"T"},{"name":"b","type":"T"},{"name":"weights","type":"mix_weights"}],"axes":{"T":["int","int2"]},"gate":"cl_acme_mixer","rules":[{"when":"SPV_ACME_mixer","op":["cl_acme_mixer",0]},{"body":{"shared":"2569dd00ef"}}]}
`;


const shared: Tables["shared"] = `
2569dd00ef	{"text":"return a * weights.a + b * weights.b;","file":"cl_acme_mixer.yaml","line":24,"indent":14}
`;


const processors: Tables["processors"] = `
`;


const targetFeatures: Tables["targetFeatures"] = `
`;


const dialects: Tables["dialects"] = `
`;


export const tables: Tables = { versions, features, gates, macros, buildOptions, targets, types, constants, attributes, builtins, forms, shared, processors, targetFeatures, dialects, grammar, headers, lowering };
