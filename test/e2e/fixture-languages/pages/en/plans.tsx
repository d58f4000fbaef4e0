export const getStaticProps = () => ({ props: { glaze: "celadon" } });

export default function Plans({ glaze }) {
  return <p>The Pages Router serves {glaze}.</p>;
}
