/* A tally of how some fields look, against which one of them is usual or stands out. */
#ifndef WG_WORDS_READER_PEERS_H
#define WG_WORDS_READER_PEERS_H

#include "words/reader/weights.h"

/* Start from {0}. */
typedef struct wg_peers {
    uint16_t count, collectives;
    uint16_t traits[WG_TRAITS][WG_MOST_VALUES];
    uint16_t scripts[WG_SCRIPTS];
} wg_peers;

void wg_peers_add(wg_peers *peers, const wg_look *look);
void wg_peers_merge(wg_peers *peers, const wg_peers *others);

/* What it costs to use a field so. */
int wg_use_cost(const wg_look *look, wg_use use);

/* Likewise as a word, which costs less for being long among long words. */
int wg_word_cost(const wg_look *look, const wg_peers *peers);

/* How far a field stands out. */
int wg_contrast(const wg_look *look, const wg_peers *peers);

/* How far a field stands out by naming a kind of thing, where its peers name things. */
int wg_collective_contrast(const wg_look *look, const wg_peers *peers);

/* A share of `most`: all of it if none of `count` others is alike, and nothing once a third are. */
int wg_rarity(int most, int alike, int count);

#endif
