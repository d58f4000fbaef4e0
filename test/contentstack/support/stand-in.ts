// Contentstack's delivery API on loopback, as its documentation describes it: paging, errors, locales and CORS.
import { once } from "node:events";
import { createServer } from "node:http";

const MASTER = "en-us";
const CORS = {
  "access-control-allow-origin": "*",
  "access-control-allow-headers": "api_key, access_token, branch, content-type, x-user-agent",
};
const OPERATORS = {
  $in: (value, wanted) => wanted.includes(value),
  $ne: (value, wanted) => value !== wanted,
  $gte: (value, wanted) => value >= wanted,
  $lte: (value, wanted) => value <= wanted,
  $regex: (value, wanted, { $options }) => new RegExp(wanted, $options).test(value ?? ""),
  $options: () => true,
};

const error = (status, code, message) => ({
  status,
  body: { error_message: message, error_code: code, errors: {} },
});

function matches(entry, query) {
  return Object.entries(query).every(([key, wanted]) => {
    if (key === "$and") return wanted.every((part) => matches(entry, part));
    return [key.split(".").reduce((value, name) => value?.[name], entry)].flat().some((value) => {
      if (typeof wanted !== "object") return value === wanted;
      return Object.entries(wanted).every(([name, operand]) => OPERATORS[name](value, operand, wanted));
    });
  });
}

function page(name, items, params) {
  const field = params.get("asc") ?? params.get("desc");
  const sign = params.has("desc") ? -1 : 1;
  // With no sort the order is by time, not by uid.
  const sorted = field ? items.toSorted((a, b) => (a[field] < b[field] ? -sign : sign)) : items.toReversed();
  const skip = Number(params.get("skip"));
  const limit = Math.min(Number(params.get("limit")) || 100, 100);
  const count = params.get("include_count") === "true" ? items.length : undefined;
  return { status: 200, body: { [name]: sorted.slice(skip, skip + limit), count } };
}

/** `entries` is { type: [entry] }. An entry may name its `locale` and `_branch`. */
export async function startStandIn({ types, entries = {}, port = 0, apiKey = `blt${crypto.randomUUID()}` }) {
  const token = "cs-stand-in-delivery-token";
  const published = new Map();
  const keyOf = ({ uid, locale = MASTER, _branch = "main" }) => `${uid} ${locale} ${_branch}`;

  function entriesOf(type, params, branch = "main") {
    const locale = params.get("locale") ?? MASTER;
    const all = [...published.values()].filter((each) => each.type === type).map(({ entry }) => entry);
    return all.filter((entry) => {
      if (entry._branch !== branch) return false;
      const fallsBack =
        params.get("include_fallback") === "true" && !published.has(keyOf({ ...entry, locale }));
      return entry.locale === locale || (entry.locale === MASTER && fallsBack);
    });
  }

  function answer({ pathname, searchParams: params }, headers) {
    if (headers.api_key !== apiKey) return error(412, 109, "We can't find that Stack. Please try again.");
    if (headers.access_token !== token)
      return error(401, 105, `The token ${headers.access_token} is not valid.`);
    const [route, type, uid] =
      /^\/v3\/content_types(?:\/([^/]+)\/entries(?:\/([^/]+))?)?$/.exec(pathname) ?? [];
    if (!route) return error(404, 404, "Not found.");
    if (!type) {
      const whole = params.get("include_global_field_schema") === "true";
      const bare = (field) => (field.data_type === "global_field" ? { ...field, schema: undefined } : field);
      const shown = stack.types.map((each) => (whole ? each : { ...each, schema: each.schema.map(bare) }));
      return page("content_types", shown, params);
    }
    if (!stack.types.some((each) => each.uid === type))
      return error(422, 118, "The Content Type was not found.");
    if (params.get("environment") !== "live") return error(422, 141, "Failed to fetch entries.");
    const all = entriesOf(type, params, headers.branch);
    const query = JSON.parse(params.get("query") ?? "{}");
    if (!uid)
      return page(
        "entries",
        all.filter((entry) => matches(entry, query)),
        params,
      );
    const entry = all.find((each) => each.uid === uid);
    return entry ? { status: 200, body: { entry } } : error(422, 141, "The requested object doesn't exist.");
  }

  const server = createServer(async (request, response) => {
    if (request.method === "OPTIONS") return response.writeHead(204, CORS).end();
    const url = new URL(request.url, "http://stand-in");
    stack.requests.push({ method: request.method, url, headers: request.headers });
    const usual = answer(url, request.headers);
    const { status, body, headers } = (await stack.intercept?.(url, usual)) ?? usual;
    response.writeHead(status, { ...CORS, "content-type": "application/json", ...headers });
    response.end(typeof body === "string" ? body : JSON.stringify(body));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  const stack = {
    types,
    requests: [],
    /** (url, the answer as of the request's arrival) => another answer, or nothing. It may take its time. */
    intercept: undefined,
    env: {
      CONTENTSTACK_API_KEY: apiKey,
      CONTENTSTACK_DELIVERY_TOKEN: token,
      CONTENTSTACK_ENVIRONMENT: "live",
      CONTENTSTACK_ENDPOINT: `http://127.0.0.1:${server.address().port}/v3`,
      CONTENTSTACK_WEBHOOK_SECRET: "stand-in-webhook-secret",
    },
    publish: (type, entry) =>
      published.set(keyOf(entry), { type, entry: { locale: MASTER, _branch: "main", ...entry } }),
    unpublish: (uid) => published.delete(keyOf({ uid })),
    /** The request that a webhook makes about an entry. */
    webhook: (type, uid, event = "publish") => ({
      method: "POST",
      headers: {
        "content-type": "application/json",
        "x-webhook-secret": stack.env.CONTENTSTACK_WEBHOOK_SECRET,
      },
      body: JSON.stringify({
        module: "entry",
        event,
        api_key: apiKey,
        data: { entry: { uid }, content_type: { uid: type } },
      }),
    }),
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
  for (const [type, list] of Object.entries(entries)) for (const entry of list) stack.publish(type, entry);
  return stack;
}
