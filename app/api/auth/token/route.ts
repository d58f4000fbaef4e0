export { issueToken as POST, revokeToken as DELETE } from "@/lib/auth/token";
