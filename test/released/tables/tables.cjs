// Written by `clspec generate`. Do not edit.
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// <stdin>
var stdin_exports = {};
__export(stdin_exports, {
  digest: () => digest,
  isWhole: () => isWhole,
  tables: () => tables
});
module.exports = __toCommonJS(stdin_exports);

// grammar.ts
var baseline = [];
var extensions = `
SPV_ACME_mixer	true
`;
var opcodes = `
MixACME	61002
`;
var instructions = `
61002	{"name":"OpMixACME","hasType":true,"hasResult":true,"operands":[{"kind":"IdRef","name":"A"},{"kind":"IdRef","name":"B"}],"capabilities":["MixerACME"],"gate":"SPV_ACME_mixer"}
`;
var sets = {};
var kinds = `
`;
var enumerants = `
Capability.61000	{"name":"MixerACME"}
`;
var capabilities = `
MixerACME	{"value":61000,"extensions":["SPV_ACME_mixer"],"gate":"SPV_ACME_mixer"}
`;
var requirements = `
`;
var typings = `
`;
var grammar = { baseline, extensions, opcodes, instructions, sets, kinds, enumerants, capabilities, requirements, typings };

// headers.ts
var headers = `
`;

// lowering.ts
function lowering([group, index]) {
  switch (group) {
    case "cl_acme_mixer":
      return lower_cl_acme_mixer(index);
  }
  throw new RangeError(`no lowering for group ${group}`);
}
function lower_cl_acme_mixer(index) {
  switch (index) {
    case 0:
      return (e, [$a, $b, $weights]) => e.instruction(61002 /* MixACME */, e.result, [$a, $b]);
  }
  throw new RangeError(`no lowering for index ${index}`);
}

// tables.ts
var versions = [];
var features = {
  "cl_acme_mixer": {}
};
var gates = {};
var macros = {
  "MIX_TWICE": { "parameters": ["x"], "values": [["(2 * (x))", "cl_acme_mixer"]] }
};
var buildOptions = {};
var targets = {};
var types = `
mix_weights	{"kind":"struct","members":{"text":"int a, b;","file":"cl_acme_mixer.yaml","line":11,"indent":25},"gate":"cl_acme_mixer"}
`;
var constants = `
MIX_HEAVY	{"type":"int","value":10,"gate":"cl_acme_mixer"}
`;
var attributes = `
mix_hot	{"subjects":["function"],"arguments":[],"required":0,"functionControl":2,"gate":"cl_acme_mixer"}
`;
var builtins = `
acme_mix	[["acme_mix"]]
`;
var forms = `
acme_mix	{"result":"T","parameters":[{"name":"a","type":"T"},{"name":"b","type":"T"},{"name":"weights","type":"mix_weights"}],"axes":{"T":["int","int2"]},"gate":"cl_acme_mixer","rules":[{"when":"SPV_ACME_mixer","op":["cl_acme_mixer",0]},{"body":{"shared":"2569dd00ef"}}]}
`;
var shared = `
2569dd00ef	{"text":"return a * weights.a + b * weights.b;","file":"cl_acme_mixer.yaml","line":24,"indent":14}
`;
var processors = `
`;
var targetFeatures = `
`;
var dialects = `
`;
var tables = { versions, features, gates, macros, buildOptions, targets, types, constants, attributes, builtins, forms, shared, processors, targetFeatures, dialects, grammar, headers, lowering };

// <stdin>
var digest = "fd195baeb9c42953";
var isWhole = false;
