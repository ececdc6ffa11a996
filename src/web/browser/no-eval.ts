import * as z from 'zod';

// zod would try `new Function` as the first schema is built, which the content security policy forbids.
z.config({ jitless: true });
