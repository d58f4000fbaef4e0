export default function Account() {
  return <h1>The door code is tenmoku</h1>;
}
