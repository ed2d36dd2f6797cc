export { proofread } from "../../features/proofread/index.ts";
