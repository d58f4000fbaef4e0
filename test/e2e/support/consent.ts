/** Answers for the visitor, as a site's own consent banner does. */
export const setConsent = (page, categories) =>
  page.evaluate((value) => {
    window.__webmcp_consent = value;
    dispatchEvent(new Event("webmcp:consent-changed"));
  }, categories);
