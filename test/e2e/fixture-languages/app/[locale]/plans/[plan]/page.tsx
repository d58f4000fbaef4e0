import { notFound, redirect } from "next/navigation";

export function generateStaticParams() {
  return ["studio", "staff", "old", "partner", "unlisted", "gone", "moved"].map((plan) => ({ plan }));
}

export async function generateMetadata({ params }) {
  return { robots: { index: (await params).plan !== "unlisted" } };
}

export default async function Plan({ params }) {
  const { locale, plan } = await params;
  if (plan === "gone") notFound();
  if (plan === "moved") redirect(`/${locale}/pricing`);
  return <h1>The {plan} plan</h1>;
}
