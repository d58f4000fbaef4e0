export const metadata = { title: "About" };

export default function About() {
  return <p>Handmade porcelain.</p>;
}
