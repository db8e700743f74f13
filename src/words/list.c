#include "words/list.h"

#include "core/random.h"
#include "util/error.h"
#include "words/text/tidy.h"

const char *const wg_setting_names[] = {"message", "level", "size", "shape", "kind", "note"};

wg_list *wg_list_new(const wg_rules *rules)
{
    wg_list *list = wg_pool_new_owner(sizeof *list);
    if (!list)
        return NULL;
    atomic_init(&list->references, 1);
    list->rules = *rules;
    list->rules.graphemes = wg_pool_string(&list->pool, rules->graphemes);
    list->words = WG_NEW(&list->pool, wg_word, 0);
    if (!list->pool.failed && wg_alphabet_init(&list->alphabet, &list->pool))
        return list;
    wg_list_free(list);
    return NULL;
}

wg_list *wg_list_retain(const wg_list *list)
{
    wg_list *shared = (wg_list *)list; /* only the count ever changes */
    atomic_fetch_add(&shared->references, 1);
    return shared;
}

void wg_list_free(wg_list *list)
{
    while (list && atomic_fetch_sub(&list->references, 1) == 1) {
        wg_list *next = list->next;
        wg_pool_free(&list->pool);
        list = next;
    }
}

wg_status wg_list_add(wg_list *list, const wg_word *word, wg_error *error)
{
    wg_word copy = *word;
    copy.text = wg_pool_string(&list->pool, word->text);
    copy.clue = wg_pool_string(&list->pool, word->clue);
    copy.headword = wg_pool_string(&list->pool, word->headword);
    copy.picture = wg_pool_string(&list->pool, word->picture);
    copy.cells = wg_pool_copy(&list->pool, word->cells, (size_t)word->length * sizeof(wg_cell));
    wg_word *words = wg_pool_grow(&list->pool, list->words, list->count, sizeof copy);
    if (list->pool.failed)
        return WG_OUT_OF_MEMORY(error);
    list->words = words;
    words[list->count++] = copy;
    return WG_OK;
}

wg_status wg_list_import(wg_list *list, const wg_list *other, const wg_word *word, wg_error *error)
{
    wg_cell cells[WG_MAX_WORD_CELLS];
    for (int i = 0; i < word->length; i++)
        WG_TRY(wg_alphabet_import(&list->alphabet, &other->alphabet, word->cells[i], &cells[i],
                                  error));
    wg_word local = *word;
    local.cells = cells;
    return wg_list_add(list, &local, error);
}

wg_status wg_list_select(const wg_list *other, const uint32_t *chosen, size_t count, wg_list **list,
                         wg_error *error)
{
    wg_list *own = *list = wg_list_new(&other->rules);
    if (!own)
        return WG_OUT_OF_MEMORY(error);
    own->title = wg_pool_string(&own->pool, other->title);
    own->language = other->language;
    own->rtl = other->rtl;
    for (size_t i = 0; i < count; i++)
        WG_TRY(wg_list_import(own, other, &other->words[chosen ? chosen[i] : i], error));
    return WG_OK;
}

wg_status wg_list_copy_details(wg_list *list, const wg_list *other, wg_error *error)
{
    list->is_topic = other->is_topic;
    list->source = wg_pool_string(&list->pool, other->source);
    list->chapter = wg_pool_string(&list->pool, other->chapter);
    list->passage = wg_pool_string(&list->pool, other->passage);
    for (int i = 0; i < WG_LIST_SETTINGS; i++)
        list->settings[i] = wg_pool_string(&list->pool, other->settings[i]);
    return list->pool.failed ? WG_OUT_OF_MEMORY(error) : WG_OK;
}

void wg_list_retitle(wg_list *list, const char *title)
{
    if (title)
        list->title = wg_tidy_optional(&list->pool, title);
}

uint64_t wg_list_digest(const wg_list *list)
{
    uint64_t digest = 0;
    for (size_t i = 0; list && i < list->count; i++)
        digest = wg_mix(digest + wg_hash(list->words[i].text, strlen(list->words[i].text)));
    return digest;
}

size_t wg_times_listed(const wg_list *list, size_t index)
{
    enum { MOST_COMPARED = 300 };
    const wg_word *own = &list->words[index];
    size_t times = 1;
    for (size_t i = 0; i < wg_count_listed(list) && list->count <= MOST_COMPARED; i++) {
        const wg_word *other = &list->words[i];
        if (other->length != own->length || i == index || strcmp(other->text, own->text) != 0 ||
            strcmp(other->clue ? other->clue : "", own->clue ? own->clue : "") != 0)
            continue;
        if (i < index)
            return 0;
        times++;
    }
    return times;
}

/* A batch asks for every puzzle, so a word is compared only if one like it has come before. */
bool wg_list_has_repeats(const wg_list *list)
{
    uint64_t seen = 0;
    for (size_t i = 0; i < wg_count_listed(list); i++) {
        const wg_word *word = &list->words[i];
        uint64_t bit = UINT64_C(1) << (7 * word->length + word->cells[0]) % 64;
        if (seen & bit && wg_times_listed(list, i) == 0)
            return true;
        seen |= bit;
    }
    return false;
}

bool wg_list_has_headwords(const wg_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->words[i].headword)
            return true;
    return false;
}

void wg_list_count_scripts(const wg_list *list, size_t counts[WG_SCRIPTS])
{
    memset(counts, 0, WG_SCRIPTS * sizeof *counts);
    for (const wg_word *word = list->words; word < list->words + list->count; word++)
        for (int i = 0; i < word->length; i++)
            counts[wg_script_of(wg_utf8_first(list->alphabet.letters[word->cells[i]].text))]++;
}

static bool uses_any_of(const wg_list *list, const char *letters)
{
    for (size_t cell = WG_FIRST_LETTER; cell < list->alphabet.count; cell++)
        if (wg_utf8_contains(letters, wg_utf8_first(list->alphabet.letters[cell].text)))
            return true;
    return false;
}

bool wg_list_is_ascii(const wg_list *list)
{
    const wg_alphabet *alphabet = &list->alphabet;
    for (size_t cell = WG_FIRST_LETTER; cell < alphabet->count; cell++)
        if (!wg_is_ascii(alphabet->letters[cell].text, alphabet->letters[cell].size))
            return false;
    return true;
}

/* Common characters that neither simplified Chinese nor Japanese has. */
static const char traditional[] = "這們來國說會對發裡經麼學當沒體點貓雞龜蟲豬麥麵蘋蘿櫻綠黃畫寫讀聽"
                                  "歡樂醫藥號氣邊關錢鐵臺灣萬數聲雙從處實齒臉腦廳媽兒"
                                  "傳價區參單圖團壓將專廣惡戲據擇條樓檢歲歸濟營爭狀獨產盡禮稱穩總聯"
                                  "舊蠶覺觀變賣轉鄉釋險隨雜靈顯驗髮鬥鹽齊";

/* The tag that a list's letters suggest, where the script's default is not the best guess. */
static const char *telltale_tag(const wg_list *list, wg_script script, const size_t *counts)
{
    if (script == WG_LATIN && wg_list_is_ascii(list))
        return "en";
    if (script == WG_CYRILLIC && uses_any_of(list, "ІЇЄҐ"))
        return "uk";
    if (script == WG_HAN && counts[WG_HIRAGANA] + counts[WG_KATAKANA])
        return "ja";
    return script == WG_HAN && uses_any_of(list, traditional) ? "zh-TW" : NULL;
}

void wg_list_settle_language(wg_list *list)
{
    size_t counts[WG_SCRIPTS];
    wg_list_count_scripts(list, counts);
    wg_script main_script = wg_main_script(counts);
    const wg_language *by_script = wg_language_for(NULL, main_script);
    list->rtl = wg_language_is_rtl(by_script);
    list->language = list->rules.language;
    if (!list->language)
        wg_language_find(telltale_tag(list, main_script, counts), &list->language, NULL);
    if (!list->language)
        list->language = by_script;
}

const wg_list *wg_list_next(const wg_list *list)
{
    return list->next;
}

const char *wg_list_title(const wg_list *list)
{
    return list->title;
}

const char *wg_list_detail(const wg_list *list, const char *name)
{
    for (size_t i = 0; i < WG_LIST_SETTINGS; i++)
        if (strcmp(name, wg_setting_names[i]) == 0)
            return list->settings[i];
    return strcmp(name, "chapter") == 0   ? list->chapter
           : strcmp(name, "passage") == 0 ? list->passage
                                          : NULL;
}

const char *wg_list_language(const wg_list *list)
{
    return list->language->tag;
}

bool wg_list_is_rtl(const wg_list *list)
{
    return list->rtl;
}

size_t wg_list_count(const wg_list *list)
{
    return list->count;
}

const char *wg_list_text(const wg_list *list, size_t word)
{
    return list->words[word].text;
}

const char *wg_list_headword(const wg_list *list, size_t word)
{
    return wg_hidden_text(&list->words[word]);
}

const char *wg_list_clue(const wg_list *list, size_t word)
{
    return list->words[word].clue;
}

size_t wg_list_length(const wg_list *list, size_t word)
{
    return (size_t)list->words[word].length;
}

const char *wg_list_cell(const wg_list *list, size_t word, size_t index)
{
    return list->alphabet.letters[list->words[word].cells[index]].text;
}
