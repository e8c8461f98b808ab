import { RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import type { z } from 'zod';

const STATUSES = new Map([
  [Code.UnknownChannel, 404],
  [Code.UnknownMessage, 404],
  [Code.UnknownWebhook, 404],
  [Code.UnknownInteraction, 404],
  [Code.MissingAccess, 403],
  [Code.MissingPermissions, 403],
  [Code.ThreadLocked, 403],
  [Code.InvalidWebhookToken, 401],
  [Code.RequestEntityTooLarge, 413],
]);

/** A request that Discord would refuse. */
export class ApiError extends Error {
  readonly code: Code;
  readonly status: number;

  constructor(code: Code, message = Code[code], status = STATUSES.get(code) ?? 400) {
    super(message);
    this.code = code;
    this.status = status;
  }
}

export function invalid(why: string): ApiError {
  return new ApiError(Code.InvalidFormBodyOrContentType, `Invalid Form Body: ${why}`);
}

export function checked<T>(schema: z.ZodType<T>, body: unknown): T {
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  throw invalid(parsed.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; '));
}

/** Something that a person could not do in Discord's own app. */
export class ClientRefusal extends Error {}
