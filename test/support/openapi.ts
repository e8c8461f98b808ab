import { existsSync, readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import type { LoggedRequest } from '../../src/sandbox/index.js';

const FILE = new URL('../../../shared/discord/openapi.json', import.meta.url);

const hasDescription = existsSync(FILE);

let ajv: Ajv2020 | undefined;
const checked = new Set<string>();

function validatorFor({ method, route }: LoggedRequest) {
  if (!ajv) {
    ajv = new Ajv2020({
      strict: false,
      formats: {
        snowflake: /^\d+$/,
        nonce: true,
        int32: true,
        int64: true,
        uri: true,
        double: true,
        'date-time': true,
      },
    });
    ajv.addSchema(JSON.parse(readFileSync(FILE, 'utf8')), 'discord');
  }
  const path = ['paths', route, method.toLowerCase(), 'requestBody', 'content', 'application/json', 'schema'];
  return ajv.getSchema(
    `discord#/${path.map((step) => encodeURIComponent(step.replaceAll('/', '~1'))).join('/')}`,
  )!;
}

/** The description wants a number here, while Discord's documentation and discord.js send a string. */
const asDescribed = (key: string, value: unknown) =>
  key === 'default_member_permissions' && value !== null ? Number(value) : value;

/** Where requests break Discord's own description of its API. Nothing without a copy of it in ../shared. */
export function violations(requests: readonly LoggedRequest[]) {
  if (!hasDescription) return [];
  return requests.flatMap((request) => {
    if (request.body === undefined) return [];
    const json = JSON.stringify(request.body, asDescribed);
    // Requests that differ only in their digits are checked once.
    const shape = request.route + json.replace(/\d/g, '0');
    if (checked.has(shape)) return [];
    const validate = validatorFor(request);
    if (!validate(JSON.parse(json)))
      return `${request.method} ${request.route}: ${ajv!.errorsText(validate.errors).slice(0, 500)}`;
    checked.add(shape);
    return [];
  });
}
