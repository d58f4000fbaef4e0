export default async function Home({ params }) {
  return <h1>{(await params).locale === "de" ? "Willkommen" : "Welcome"}</h1>;
}
