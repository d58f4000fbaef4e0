// Content types and entries in the delivery API's shapes.

export const field = (uid, data_type = "text", more = {}) => ({ uid, data_type, display_name: uid, ...more });
const marked = (uid, data_type, flag) => field(uid, data_type, { field_metadata: { [flag]: true } });

export const openFields = [
  field("title"),
  field("url"),
  field("description"),
  field("order", "number"),
  marked("body", "text", "markdown"),
  marked("html", "text", "allow_rich_text"),
  marked("rich", "json", "allow_json_rte"),
  field("related", "reference", { multiple: true }),
];

export const restrictingFields = [
  field("groups", "text", { multiple: true }),
  field("publish_date", "isodate"),
  field("expiry_date", "isodate"),
  field("hidden", "boolean"),
];

export const type = (uid, schema = [...openFields, ...restrictingFields]) => ({
  uid,
  title: uid[0].toUpperCase() + uid.slice(1),
  schema,
});

export const entry = (uid, more = {}) => ({
  uid,
  title: uid,
  url: `/${uid}`,
  body: `About ${uid}.`,
  ...more,
});

export const node = (type, children = [], attrs = {}) => ({
  type,
  attrs,
  children: children.map((child) => (typeof child === "string" ? { text: child } : child)),
});

export const embed = (uid, display, text = "") =>
  node("reference", [text], { type: "entry", "entry-uid": uid, "display-type": display });

export const many = (count) =>
  Array.from({ length: count }, (_, at) => entry(`e${String(at).padStart(5, "0")}`));
