export const CATEGORIES = ["coffee", "equipment"] as const;

export interface Product {
  id: string;
  name: string;
  category: (typeof CATEGORIES)[number];
  cents: number;
  size: string;
  notes: string;
  description: string;
  facts: Record<string, string>;
  guide: { path: string; title: string };
}

export const products: readonly Product[] = [
  {
    id: "harbour-blend",
    name: "Harbour Blend",
    category: "coffee",
    cents: 1350,
    size: "250 g bag",
    notes: "Cocoa, hazelnut, raisin",
    description:
      "Our everyday coffee: round and chocolatey, sweet enough to drink black and strong enough for milk.",
    facts: { Origin: "Brazil and Colombia", Roast: "Medium", "Best for": "Espresso, French press" },
    guide: { path: "/guides/espresso", title: "How to dial it in as espresso" },
  },
  {
    id: "huila-washed",
    name: "Huila Washed",
    category: "coffee",
    cents: 1550,
    size: "250 g bag",
    notes: "Red apple, caramel, orange",
    description: "A sweet, balanced single origin from small farms in the upper Magdalena valley.",
    facts: { Origin: "Huila, Colombia", Roast: "Medium-light", "Best for": "Pour-over filter, espresso" },
    guide: { path: "/origins/colombia", title: "How coffee grows in Huila" },
  },
  {
    id: "guji-natural",
    name: "Guji Natural",
    category: "coffee",
    cents: 1750,
    size: "250 g bag",
    notes: "Blueberry, jasmine, cacao nib",
    description: "A fruity, floral single origin, dried in the cherry for three weeks on raised beds.",
    facts: { Origin: "Guji, Ethiopia", Roast: "Light", "Best for": "Pour-over filter, cold brew" },
    guide: { path: "/origins/ethiopia", title: "How coffee grows in Guji" },
  },
  {
    id: "nyeri-aa",
    name: "Nyeri AA",
    category: "coffee",
    cents: 1800,
    size: "250 g bag",
    notes: "Blackcurrant, grapefruit, brown sugar",
    description: "A bright, fruity single origin from the red soil below Mount Kenya. Drink it black.",
    facts: { Origin: "Nyeri, Kenya", Roast: "Light", "Best for": "Pour-over filter" },
    guide: { path: "/origins/kenya", title: "How coffee grows in Nyeri" },
  },
  {
    id: "night-watch-decaf",
    name: "Night Watch Decaf",
    category: "coffee",
    cents: 1450,
    size: "250 g bag",
    notes: "Toffee, baked plum, malt",
    description:
      "Decaffeinated by the sugar cane process, which takes the caffeine and leaves the sweetness.",
    facts: { Origin: "Huila, Colombia", Roast: "Medium", "Best for": "Espresso, French press" },
    guide: { path: "/guides/french-press", title: "How to brew it in a French press" },
  },
  {
    id: "hand-grinder",
    name: "Hand Grinder",
    category: "equipment",
    cents: 6900,
    size: "Holds 30 g",
    notes: "Steel burrs, 36 steps",
    description: "Grinds a cup evenly in half a minute, and fits in a coat pocket.",
    facts: { Burrs: "38 mm conical steel", Weight: "460 g", Range: "Moka pot to cold brew" },
    guide: { path: "/guides/troubleshooting", title: "When to grind finer or coarser" },
  },
  {
    id: "paper-filters",
    name: "Paper Filters",
    category: "equipment",
    cents: 550,
    size: "Pack of 100",
    notes: "Cone, size 02",
    description: "Oxygen-bleached papers that add no taste, and go in the compost with the grounds.",
    facts: { Fits: "V60 and other 60° cones", Makes: "One to four cups" },
    guide: { path: "/guides/pour-over", title: "Our pour-over recipe" },
  },
];

export function findProduct(id: string): Product | undefined {
  return products.find((product) => product.id === id);
}
