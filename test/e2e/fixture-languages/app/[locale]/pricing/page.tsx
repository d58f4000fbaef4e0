import { Suspense } from "react";

export const metadata = { title: "Pricing", description: "What a firing costs." };
export const revalidate = 3600;

const PLANS = ["studio", "staff", "old", "partner", "unlisted", "gone", "moved"];

async function Rates({ locale }) {
  await new Promise((resolve) => setTimeout(resolve, 100));
  // React streams a boundary this large even when it is ready.
  return (
    <section data-padding={"x".repeat(30_000)}>
      <h2 id="rates">Rates</h2>
      <p>{locale === "de" ? "Ein Regal kostet zwölf Taler." : "A shelf costs twelve shillings."}</p>
      <div hidden>{"Unseen. ".repeat(2000)}</div>
    </section>
  );
}

export default async function Pricing({ params }) {
  const { locale } = await params;
  return (
    <>
      <nav>
        {PLANS.map((plan) => (
          <a key={plan} href={`/${locale}/plans/${plan}`}>
            {plan}
          </a>
        ))}
      </nav>
      <h1>Pricing</h1>
      <Suspense fallback={<p>Loading</p>}>
        <Rates locale={locale} />
      </Suspense>
      <p data-webmcp-ignore>Ignored</p>
      <textarea aria-label="Note" defaultValue="Typed" />
      <p>No tax is added.</p>
    </>
  );
}
