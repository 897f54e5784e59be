import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import type { FastifyRequest } from "fastify";
import type { Call } from "../../calls/call.ts";
import { callFor } from "../../http/origin.ts";
import type { Routes } from "../../http/server.ts";
import { MalformedRequestError } from "../../input/json-body.ts";
import { SpanIntake } from "./intake.ts";
import { jsonEncoding } from "./json.ts";
import { protobufEncoding } from "./protobuf.ts";
import type { Encoding } from "./span.ts";

/** Before and after decompression. It is the OpenTelemetry Collector's limit too. */
const MAX_EXPORT_BYTES = 20 * 1024 * 1024;
const CALLER = "caller";

/** The `google.rpc.Code` of each status that this route can fail with. */
const RPC_CODES: Record<number, number> = { 401: 16, 403: 7, 413: 8, 429: 8, 500: 13, 503: 14 };
const INVALID_ARGUMENT = 3;

export const otlpRoutes: Routes = async (app, door) => {
  const intake = new SpanIntake(door);

  await app.register(async (otlp) => {
    otlp.removeAllContentTypeParsers();
    otlp.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, done) =>
      done(null, body),
    );
    otlp.decorateRequest(CALLER, null);
    // A large body is read only from a caller who may send it.
    otlp.addHook("onRequest", async (request) => {
      request.setDecorator(CALLER, await callFor(door, request));
    });
    // Failures are worded in one place for every route. Here they are only put in OTLP's form.
    otlp.addHook("onSend", async (request, reply, payload) => {
      const encoding = encodingOf(request);
      reply.type(encoding.contentType);
      if (reply.statusCode < 400) return payload;
      const { detail, error } = JSON.parse(String(payload)) as { detail?: string; error: string };
      return encoding.failed(RPC_CODES[reply.statusCode] ?? INVALID_ARGUMENT, detail ?? error);
    });

    otlp.post("/v1/traces", { bodyLimit: MAX_EXPORT_BYTES }, async (request) => {
      const encoding = encodingOf(request);
      const spans = encoding.decode(await decompressed(request));
      return encoding.exported(await intake.take(request.getDecorator<Call>(CALLER), spans));
    });
  });
};

function encodingOf({ headers }: FastifyRequest): Encoding {
  return /protobuf/i.test(headers["content-type"] ?? "") ? protobufEncoding : jsonEncoding;
}

async function decompressed(request: FastifyRequest): Promise<Buffer> {
  const body = (request.body as Buffer | undefined) ?? Buffer.alloc(0);
  const coding = request.headers["content-encoding"]?.trim().toLowerCase() || "identity";
  if (coding === "identity") return body;
  if (coding !== "gzip") throw withStatus(415, "Send the export with gzip, or uncompressed.");
  try {
    return await promisify(gunzip)(body, {
      maxOutputLength: MAX_EXPORT_BYTES,
      chunkSize: 256 * 1024,
    });
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE")
      throw withStatus(413, "Too large");
    throw new MalformedRequestError("The body is not valid gzip.", { cause });
  }
}

function withStatus(statusCode: number, message: string): Error {
  return Object.assign(new Error(message), { statusCode });
}
