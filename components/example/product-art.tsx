import type { ReactNode } from "react";
import type { Product } from "@/lib/example/products";
import styles from "./shop.module.css";

export const TERN = "M3 13c6-4 10-2 13 4 2-7 7-10 13-8-6 1-10 6-12.5 14C14 16 10 12.5 3 13Z";
const CREAM = "#faf7f1";
const NAVY = "#16232e";

const COLOURS: Record<string, string> = {
  "harbour-blend": "#24566e",
  "huila-washed": "#c8502a",
  "guji-natural": "#5b4a91",
  "nyeri-aa": "#962f48",
  "night-watch-decaf": "#2f5a4b",
};

function bag(name: string, colour: string): ReactNode {
  return (
    <>
      <path d="M58 30h84v14l7 22v100a6 6 0 0 1-6 6H57a6 6 0 0 1-6-6V66l7-22Z" fill={colour} />
      <path d="M58 30h84v11H58ZM142 44l7 22v100a6 6 0 0 1-6 6h-4V66Z" opacity=".2" />
      <circle cx="97" cy="88" r="24" fill="#f2b45c" />
      <path d={TERN} transform="translate(67 58) scale(1.9)" fill={CREAM} />
      <rect x="61" y="126" width="72" height="32" rx="2" fill={CREAM} />
      <text x="97" y="146" textAnchor="middle" fontSize="12" fill={NAVY}>
        {name.replace(/ (Blend|Washed|Natural|Decaf)$/, "")}
      </text>
    </>
  );
}

const EQUIPMENT: Record<string, ReactNode> = {
  "hand-grinder": (
    <>
      <path d="M92 58V46h26l14-8h20" fill="none" stroke="#8794a0" strokeWidth="4" strokeLinejoin="round" />
      <ellipse cx="152" cy="29" rx="8" ry="10" fill="#b9793f" />
      <rect x="69" y="56" width="46" height="116" rx="6" fill="#455663" />
      <path d="M69 78h46v38H69Z" fill="#b9793f" />
      <path d="M69 132h46v3H69ZM106 56h3a6 6 0 0 1 6 6v104a6 6 0 0 1-6 6h-3Z" opacity=".25" />
    </>
  ),
  "paper-filters": (
    <g stroke="#c9bfa9" fill={CREAM}>
      {[-16, 0, 16].map((angle) => (
        <path key={angle} d="M100 170 50 72q50-34 100 0Z" transform={`rotate(${angle} 100 170)`} />
      ))}
    </g>
  ),
};

export function ProductArt({ product: { id, name } }: { product: Pick<Product, "id" | "name"> }): ReactNode {
  const colour = COLOURS[id] ?? "#8a7d62";
  return (
    <svg viewBox="0 0 200 200" aria-hidden="true" className={styles.art} style={{ color: colour }}>
      <ellipse cx="100" cy="173" rx="58" ry="4" opacity=".15" />
      {EQUIPMENT[id] ?? bag(name, colour)}
    </svg>
  );
}
