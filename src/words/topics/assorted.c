#include "words/topics/assorted.h"

#include "core/random.h"
#include "words/letters/letters.h"

#include <stdlib.h>

enum { FEWEST_IN_CHAPTER = 4 };

typedef struct offer {
    wg_topic topic;
    size_t place, subject; /* among all, and that of the first of its subject */
    uint64_t lot, subject_lot;
    size_t turn; /* among its subject's, by their lots */
} offer;

typedef struct offers {
    offer *at;
    size_t count;
} offers;

static void add_stock(offers *all, const wg_options *options, wg_stock stock, wg_pool *pool)
{
    wg_topic topic;
    for (wg_topics each = wg_topics_in(wg_variety_of_topics(options));
         wg_next_topic(&each, &topic);) {
        bool is_wanted = topic.stock == stock && topic.subject.size &&
                         (stock == WG_OF_PICTURES || !options->clue_language);
        size_t subject = all->count;
        for (size_t i = all->count; is_wanted && i-- > 0;) {
            is_wanted = !wg_equals_in_any_case(all->at[i].topic.title, topic.title);
            subject = wg_span_equals(all->at[i].topic.subject, topic.subject) ? i : subject;
        }
        offer *more = is_wanted ? wg_pool_grow(pool, all->at, all->count, sizeof *more) : NULL;
        if (!more)
            continue;
        all->at = more;
        more[all->count] = (offer){
            topic, all->count, subject,
            wg_mix(options->seed ^ wg_hash(topic.name.text, topic.name.size)),
            .subject_lot = wg_mix(options->seed ^ wg_hash(topic.subject.text, topic.subject.size))};
        all->count++;
    }
}

static int compare_turns(const void *left, const void *right)
{
    const offer *a = left, *b = right;
    return a->turn != b->turn ? WG_COMPARE(a->turn, b->turn)
                              : WG_COMPARE(a->subject_lot, b->subject_lot);
}

static int compare_places(const void *left, const void *right)
{
    const offer *a = left, *b = right;
    return a->subject != b->subject ? WG_COMPARE(a->subject, b->subject)
                                    : WG_COMPARE(a->place, b->place);
}

/* The subjects take turns. A thin book has only so many of them that each makes a chapter. */
static void give_turns(offers all, size_t count)
{
    for (offer *own = all.at; own < all.at + all.count; own++) {
        size_t subjects_before = 0;
        for (const offer *other = all.at; other < all.at + all.count; other++) {
            own->turn += other->subject == own->subject && other->lot < own->lot;
            subjects_before +=
                other->subject == other->place && other->subject_lot < own->subject_lot;
        }
        own->turn += subjects_before < WG_MAX(count / FEWEST_IN_CHAPTER, 1) ? 0 : all.count;
    }
}

wg_status wg_assort_topics(const wg_options *options, wg_stock preferred, size_t count,
                           wg_pool *pool, wg_topic **topics, wg_report *report)
{
    offers all = {0};
    add_stock(&all, options, preferred, pool);
    if (all.count < count)
        add_stock(&all, options, preferred == WG_OF_WORDS ? WG_OF_PICTURES : WG_OF_WORDS, pool);
    *topics = WG_NEW(pool, wg_topic, all.count);
    if (pool->failed)
        return WG_OUT_OF_MEMORY(&report->error);
    if (all.count < count || !all.at)
        return WG_REFUSE(report, WG_BAD_INPUT, "no-such-topic.count count=%zu", all.count);
    give_turns(all, count);
    qsort(all.at, all.count, sizeof *all.at, compare_turns);
    qsort(all.at, count, sizeof *all.at, compare_places);
    for (size_t i = 0; i < count; i++)
        (*topics)[i] = all.at[i].topic;
    return WG_OK;
}
