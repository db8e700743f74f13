/* The paper that people have in their printers. */
#ifndef WG_PAGE_PAPER_H
#define WG_PAGE_PAPER_H

/* "letter" or "a4", for a locale such as "en_US.UTF-8" or "es-MX". */
const char *wg_paper_of_locale(const char *locale);

#endif
