// The thread of the engine that opens a user's files.
import { fileServices } from "../../module/files.ts";
import { serve } from "./serve.ts";

serve(fileServices);
