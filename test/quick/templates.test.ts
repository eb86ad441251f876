import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { helpersFor } from "../../generator/export/template/index.ts";
import { scratch } from "../support/cli.ts";
import { modelWith } from "../support/model.ts";
import { render } from "../support/templates.ts";

const ACME = `format: 1
extension: cl_acme_widget
builtins:
  - signature: T acme_{name}(T x, uint level)
    for: {T: [int, double], name: [up, down]}
    gate: cl >= 2.0
    summary: Moves <x> & "rounds".
    arguments: {level: 1..3}
    effects: const
    lower: [{op: x}]
    examples: ["acme_{name}(2, 1) == 2"]
  - signature: void acme_put(global size_t *p, const int *q)
    summary: Nothing yet.
    unsupported: it is not ready
`;
const model = modelWith(ACME);
const acme = (text, files) => render(model, ["cl_acme_widget"], text, files);

describe("a template", () => {
  test.each([
    ["{{#each builtins}}{{name}} {{/each}}", "acme_up acme_down acme_put "],
    ["{{#each entries}}{{join names '+'}} {{/each}}", "acme_up+acme_down acme_put "],
    ["{{#builtins}}{{@index}}{{/builtins}}{{^pragmas}}none{{/pragmas}}", "012none"],
    ["{{builtins.[0].summary}}", 'Moves <x> & "rounds".'],
    [
      "{{#each builtins}}{{#if unsupported}}{{unsupported}}{{else if effects}}{{effects}} {{/if}}{{/each}}",
      "const const it is not ready",
    ],
    ["{{#each builtins.[0].forms.[0].arguments}}[{{range.greatest}}]{{/each}}", "[][3]"],
    [
      "{{#each builtins as |b i|}}{{#each b.forms}}{{i}}{{../name}}{{@root.format}}{{@../last}} {{/each}}{{/each}}",
      "0acme_up1false 1acme_down1false 2acme_put1true ",
    ],
    ["{{#each builtins.[1].examples}}{{code}}{{/each}}", "acme_down(2, 1) == 2"],
    ["{{#each (overloads builtins)}}{{default (lookup bindings 'T') '-'}} {{/each}}", "int double int double - "],
    ["a\r\n  {{#each selection}}\r\n{{this}}\r\n  {{/each}}\r\n {{~format~}} b", "a\r\ncl_acme_widget\r\n1b"],
    [
      "{{upper 'a'}}{{lower 'B'}} {{snake 'OpIAddINTEL'}} {{pascal 'vload_half4'}} {{camel 'cl_khr_fp16'}}",
      "Ab op_i_add_intel VloadHalf4 clKhrFp16",
    ],
    [
      "{{concat 'a' 1}} {{replace 'a.b' '.' '$&'}} {{hex 255}} {{oneLine ' a\n b '}} {{json selection}}",
      'a1 a$&b 0xff a b ["cl_acme_widget"]',
    ],
    ["{{identifier '16-bit'}} {{rustIdentifier 'move'}} {{rustIdentifier 'self'}}", "_16_bit r#move self_"],
    ["{{join (unique (pluck (filter builtins 'effects' 'const') 'extension')) ','}}", "cl_acme_widget"],
    [
      "{{and (eq 1 1) (ne 1 2) (lt 1 2) (gt 2 1) (not pragmas) (or 0 1) (includes selection 'cl_acme_widget')}}",
      "true",
    ],
    ["{{condition builtins.[0].forms.[0].gate}}", "defined(cl_acme_widget) && __OPENCL_C_VERSION__ >= 200"],
    ["{{condition 'true'}}{{condition 'false'}}", "10"],
    [
      "{{#each (overloads builtins.[2])}}{{mangle this}} {{mangle this bits=32 generic=false}}{{/each}}",
      "_Z8acme_putPU3AS1mPU3AS4Ki _Z8acme_putPU3AS1jPKi",
    ],
    [
      "{{#with (type 'const global float4 *')}}{{kind}} {{space}} {{const}} {{#with (type of)}}{{element}} {{lanes}} {{bits}}{{/with}}{{/with}}",
      "pointer global true float 4 32",
    ],
    ["{{lookup this 'constructor'}}{{lookup selection '__proto__'}}", ""],
  ])("%s", (text, expected) => {
    expect(acme(text)).toBe(expected);
  });

  test("has partials: in files, in other partials, inline and as layouts", () => {
    const files = {
      "row.hbs": "{{> parts/cell mark='!'}}\n",
      "parts/cell.hbs": "{{name}}{{mark}}\n",
      "frame.hbs": "<{{> @partial-block}}>",
    };
    expect(acme("{{#each builtins}}\n  {{> row}}\n{{/each}}\n", files)).toBe("  acme_up!\n  acme_down!\n  acme_put!\n");
    expect(acme('{{#*inline "n"}}{{format}}{{/inline}}{{#> frame}}{{> n}}{{/frame}}', files)).toBe("<1>");
  });

  test.each([
    ["\n{{#each builtins}}\n {{nmae}}{{/each}}", "t.hbs:3:4: error: unknown field 'nmae'; did you mean 'name'"],
    ["\n{{#each biultins}}{{/each}}", "t.hbs:2:9: error: unknown field 'biultins'; did you mean 'builtins'"],
    ["{{#each builtins}}{{#if unsuported}}{{/if}}{{/each}}", "t.hbs:1:25: error: unknown field 'unsuported'"],
    ["{{#each builtins as |b|}}{{upper b.forms.[0].nam}}{{/each}}", "unknown field 'nam'"],
    ["{{@root.spirv.opcodes}}", "unknown field 'opcodes'; the fields here are extensions, "],
    ["{{join (pluck builtins 'nmae') ''}}", "t.hbs:1:8: error: unknown field 'nmae'"],
    ["{{@indx}}", "unknown variable '@indx'; did you mean 'index'"],
    ["{{#if false}}\n{{uper 'a'}}{{/if}}", "t.hbs:2:1: error: unknown helper 'uper'; did you mean 'upper'"],
    ["{{#eahc builtins}}{{/eahc}}", "unknown block helper 'eahc'; did you mean 'each'"],
    ["{{#eq 1 1}}{{/eq}}", "write {{#if (eq …)}}"],
    ["{{join selection}}", "'join' takes 2 arguments"],
    ["{{#each}}{{/each}}", "'#each' takes 1 argument"],
    ["{{#each format}}{{/each}}", "'#each' takes a list or an object, but this is the number 1"],
    ["{{mangle this bist=32}}", "'mangle' has no setting 'bist'; did you mean 'bits'"],
    ["{{mangle builtins.[0]}}", "'mangle' takes an overload"],
    ["{{builtins}}", "expected text, but this is a list"],
    ["{{condition 'cl_khr_fp61'}}", "t.hbs:1:1: error: unknown"],
    ["{{type 'flaot'}}", "'flaot' is not a type"],
    ["\n\n{{fail 'no ' format}}", "t.hbs:3:1: error: no 1"],
    ["{{constructor.name}}", "unknown field 'constructor'"],
    ["{{#with selection.__proto__}}{{/with}}", "unknown field '__proto__' of a list"],
    ["{{helperMissing 1}}", "unknown helper 'helperMissing'"],
    ["\n{{> nothing}}", "t.hbs:2:1: error: unknown partial 'nothing': no nothing.hbs in ."],
    ["{{> (concat 'b' 'ad')}}", "a partial's name must be written out"],
    ["{{> bad}}", "bad.hbs:2:3: error: unknown field 'formt'"],
    ["{{> broken}}", "broken.hbs:2:1: error: syntax error"],
    ["{{> again}}", "again.hbs:1:1: error: partials include each other without end"],
    ["{{> @partial-block}}", "t.hbs:1:1: error: the partial '@partial-block' is not defined here"],
    ["\n{{#each builtins}}\n{{/if}}", "t.hbs:2:4: error: syntax error: {{#each}} is closed by {{/if}}"],
    ["\n{{#each builtins}}", "t.hbs:2:1: error: syntax error: the template ends before"],
    ["\n\n{{name}", "t.hbs:3:1: error: syntax error"],
  ])("%j is refused", (text, message) => {
    const files = { "bad.hbs": "\n{{formt}}", "broken.hbs": "\n{{a b=}}", "again.hbs": "{{> again}}" };
    expect(() => acme(text, files)).toThrow(message);
  });
});

test("the manual lists every helper", () => {
  const page = readFileSync("docs/templates.md", "utf8");
  const rows = page.match(/^\| `.*?\|/gm).join();
  expect(Object.keys(helpersFor(model)).filter((name) => !new RegExp(`\`${name}[ \`]`).test(rows))).toEqual([]);
});

test("the command finds partials, and a fault leaves the old output", () => {
  const place = scratch({
    "acme.yaml": ACME,
    "t/names.hbs": "\ufeff{{#each builtins}}{{> one}}{{/each}}",
    "shared/one.hbs": "{{name}};",
  });
  const command = "export template --template t/names.hbs --partials shared --spec acme.yaml cl_acme_widget -o";
  expect(place.run(`${command} out`)).toMatchObject({ status: 0, stderr: "" });
  expect(place.run(`${command} shared/one.hbs`).stderr).toContain("would overwrite the input");
  place.write("shared/one.hbs", "{{nmae}}");
  expect(place.run(`${command} out`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^shared.one.hbs:1:3: error/),
  });
  expect(place.read("out")).toBe("acme_up;acme_down;acme_put;");
  expect(place.run("export template")).toMatchObject({ status: 2, stderr: expect.stringContaining("--template FILE") });
  expect(place.run("export json --template t/names.hbs").status).toBe(2);
});
