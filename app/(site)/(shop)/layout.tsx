// Here rather than in the root layout, so that only the shop's pages load React Query.
export { QueryProvider as default } from "@/components/example/query-provider";
