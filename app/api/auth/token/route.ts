export { issueToken as POST } from "@/lib/auth/token";
