/* wordgrid: make, solve and print word searches, trails and Unscramblers.
 *
 * Rules that hold for every function:
 * - Text is UTF-8.
 * - A call that can fail returns a wg_status and fills the wg_error, which may be NULL.
 *   After a failure, an object that it would have handed out is NULL.
 * - Each _free takes NULL. An object never depends on the objects that it was made from.
 * - A string that a getter returns lives as long as its object.
 * - Threads may share any object that they pass as const.
 */
#ifndef WORDGRID_H
#define WORDGRID_H

#include <wordgrid/core.h>
#include <wordgrid/edition.h>
#include <wordgrid/game.h>
#include <wordgrid/hunt.h>
#include <wordgrid/notices.h>
#include <wordgrid/options.h>
#include <wordgrid/pages.h>
#include <wordgrid/puzzle.h>
#include <wordgrid/scramble.h>
#include <wordgrid/search.h>
#include <wordgrid/topics.h>
#include <wordgrid/words.h>

#endif
