// Input past any of these is refused with an error. Each is far above what real programs reach.

export const LIMITS = {
  /** Characters in a translation unit, where a file counts each time that it is included. */
  sourceSize: 2 ** 27,
  includes: 1_000_000,
  includeDepth: 200,
  /** Macro calls inside the arguments of macro calls. */
  macroDepth: 256,
  /** Tokens that a translation unit may have, and that its macros may produce on the way. */
  tokens: 2 ** 24,
  /** Brackets, statements and operators inside each other. A chain of operators or of else-ifs does not nest. */
  nesting: 512,
  /** Bytes in one object. */
  objectSize: 2 ** 31 - 1,
  /** Structs and unions inside each other, which SPIR-V limits, and the members of one with all those of its members. */
  recordDepth: 250,
  recordMembers: 1_000_000,
  /** Array elements that the designators of a translation unit pass over, and the module must spell out as zeros. */
  skippedElements: 2 ** 22,
  /** Spec bodies that call builtins with spec bodies. */
  specBodyDepth: 32,
  /** Templates whose instantiation needs another's first. */
  templateDepth: 256,
  /** Tokens read again for templates, default arguments and the like: so many, and more for each token of the source. */
  rereadTokens: 1_000_000,
  rereadsPerToken: 64,
  /** Calls inside each other, and steps, in one constant expression; and the steps of all that a source needs. */
  constexprDepth: 512,
  constexprSteps: 2_000_000,
  allConstexprSteps: 5_000_000,
  /** What one OpSwitch can hold. */
  switchCases: 16_383,
  parameters: 4096,
  /** What one OpTypeFunction can hold. Only a kernel has no way round it. */
  spirvParameters: 255,
  /** The rest of SPIR-V's universal limits that a program can reach. */
  spirvIds: 4_194_303,
  spirvGlobals: 65_535,
  spirvLocals: 524_287,
} as const;
