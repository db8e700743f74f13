/* The headings under which help lists the options and the flags. */
#ifndef WG_CORE_GROUPS_H
#define WG_CORE_GROUPS_H

#define WG_OF_WORDS "The words"
#define WG_OF_PUZZLES "The puzzles"
#define WG_OF_BOOK "The book"
#define WG_OF_LOOK "The look"
#define WG_OF_OUTPUT "The output"

#endif
