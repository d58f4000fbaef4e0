import { contractPages, sourceContract } from "@/test/support/source-contract";
import { startInstance, startStack } from "./support/instance";

sourceContract(async () => {
  const entries = { page: [], guide: [] };
  for (const { id, path, type, markdown, publishDate, expiryDate, ...rest } of contractPages) {
    entries[type].push({
      ...rest,
      uid: id,
      url: path,
      body: markdown,
      publish_date: publishDate,
      expiry_date: expiryDate,
    });
  }
  await startStack(entries);
  return startInstance({ contentTypes: ["page", "guide"] });
});
