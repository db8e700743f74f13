// The thread of an engine that opens no files.
import { serve } from "./serve.ts";

serve();
