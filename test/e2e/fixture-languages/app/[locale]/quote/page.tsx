export default async function Quote({ searchParams }) {
  return <p>{(await searchParams).grams} g</p>;
}
