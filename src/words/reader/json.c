/* Each array of entries is written out as the rows of a table, with its keys as the header, and is
 * then read as any other table is. The objects around it give its title and its settings. */
#include "words/reader/section.h"
#include "words/text/json_text.h"

#include "util/buffer.h"

typedef struct walker {
    wg_draft *draft;
    wg_section common;
    wg_buffer rows, text;
} walker;

static wg_name name_of(const walker *self, wg_span key)
{
    return wg_look_of(self->common.vocabulary, key).name;
}

static bool names_words(wg_name name)
{
    return name == WG_NAMES_WORDS || name == WG_NAMES_ANSWERS;
}

static bool is_generic(const walker *self, wg_span key)
{
    static const char *const keys[] = {"puzzles", "lists", "data",  "results", "categories",
                                       "cards",   "sets",  "pairs", "values",  "records"};
    for (size_t i = 0; i < WG_COUNT(keys); i++)
        if (key.size == strlen(keys[i]) && wg_span_skip(&key, keys[i]))
            return true;
    wg_look look = wg_look_of(self->common.vocabulary, key);
    return !key.size ||
           (look.is_whole_name && look.name && look.name != WG_NAMES_LANGUAGE && !look.has_digits &&
            (look.is_collective || names_words(look.name) || look.name == WG_NAMES_GROUP));
}

/* An array in a cell stands for its first item, as in "definitions": ["…"]. */
static void put_cell(walker *self, const wg_value *node, wg_span text)
{
    if (node)
        text = node->type == WG_ARRAY && node->first ? node->first->text : node->text;
    wg_buffer_put(&self->text, self->text.size ? "\t\"" : "\"");
    while (text.size) {
        size_t before = text.size;
        wg_span part = wg_span_cut(&text, "\"");
        wg_buffer_append(&self->text, part.text, part.size);
        wg_buffer_put(&self->text, part.size < before ? "\"\"" : "");
    }
    wg_buffer_put(&self->text, "\"");
}

static void end_row(walker *self, size_t line)
{
    wg_row row = {.text = {wg_pool_copy(&self->draft->pool, self->text.data, self->text.size),
                           self->text.size},
                  .line = line};
    if (row.text.text && wg_span_trim(row.text, "\"\t ").size)
        wg_buffer_append(&self->rows, &row, sizeof row);
    self->text.size = 0;
}

static const wg_value *member(const wg_value *object, wg_span key)
{
    const wg_value *node = object->first;
    while (node && !wg_span_equals(node->key, key))
        node = node->next;
    return node;
}

/* An array of meanings, or of a few words in one language, as opposed to a list. */
static bool is_cell(const walker *self, const wg_value *node)
{
    enum { MOST_SYNONYMS = 3 };
    wg_name name = name_of(self, node->key);
    return name == WG_NAMES_CLUES || (name == WG_NAMES_LANGUAGE && node->count <= MOST_SYNONYMS);
}

/* Objects in an array, or the members of an object by their words. */
static void put_objects(walker *self, const wg_value *all)
{
    wg_span keys[WG_COLUMNS - 1];
    size_t count = 0, looked = 0;
    bool is_keyed = all->type == WG_OBJECT;
    for (const wg_value *object = all->first; object && looked++ < WG_COLUMNS;
         object = object->next)
        for (const wg_value *node = object->first; node && count < WG_COUNT(keys);
             node = node->next) {
            size_t at = 0;
            while (at < count && !wg_span_equals(keys[at], node->key))
                at++;
            if (at == count && (wg_is_scalar(node) || is_cell(self, node)))
                keys[count++] = node->key;
        }
    if (is_keyed)
        put_cell(self, NULL, wg_span_of("word"));
    for (size_t i = 0; i < count; i++)
        put_cell(self, NULL, keys[i]);
    end_row(self, all->line);
    for (const wg_value *object = all->first; object; object = object->next) {
        if (is_keyed || wg_is_scalar(object))
            put_cell(self, NULL, is_keyed ? object->key : object->text);
        for (size_t i = 0; i < count; i++)
            put_cell(self, member(object, keys[i]), wg_span_of(""));
        end_row(self, object->line);
    }
}

/* Scalars, arrays of them, or the members of an object as words and their clues. */
static void put_rows(walker *self, const wg_value *all, const wg_value *clues)
{
    const wg_value *clue = clues ? clues->first : NULL;
    for (const wg_value *node = all->first; node;
         node = node->next, clue = clue ? clue->next : NULL) {
        if (all->type == WG_OBJECT)
            put_cell(self, NULL, node->key);
        if (wg_is_scalar(node))
            put_cell(self, node, node->text);
        for (const wg_value *cell = node->first; cell; cell = cell->next)
            put_cell(self, cell, cell->text);
        if (clue)
            put_cell(self, clue, clue->text);
        end_row(self, node->line);
    }
}

static wg_status read_table(walker *self, const wg_value *all, const wg_value *clues,
                            wg_draft_list model)
{
    wg_section section = self->common;
    self->rows.size = 0;
    for (const wg_value *node = all->first; node; node = node->next)
        section.has_header |= node->type == WG_OBJECT;
    if (section.has_header)
        put_objects(self, all);
    else
        put_rows(self, all, clues);
    if (self->rows.failed || self->text.failed || self->draft->pool.failed)
        return WG_OUT_OF_MEMORY(&self->draft->report->error);
    section.rows = (wg_rows){(void *)self->rows.data, self->rows.size / sizeof(wg_row)};
    section.separator = "\t";
    section.has_title = true;
    section.has_clues = !section.has_header && (clues || all->type == WG_OBJECT);
    section.has_only_entries =
        section.has_header || section.has_clues || !all->first || wg_is_scalar(all->first);
    return section.rows.count > section.has_header ? wg_read_section(&section, &model) : WG_OK;
}

/* Whether an object is one entry, as opposed to a list or a group of lists. */
static bool is_entry(const walker *self, const wg_value *object)
{
    bool holds_more = false;
    for (const wg_value *node = object->first; node; node = node->next) {
        wg_name name = name_of(self, node->key);
        if (wg_is_scalar(node) && names_words(name))
            return true;
        holds_more |= !wg_is_scalar(node) && !is_cell(self, node) && name != WG_NAMES_OTHER;
    }
    return !holds_more;
}

/* An entry's keys are known, or are those of the next entry too. A list's keys are its words. */
static bool has_fields(const walker *self, const wg_value *object)
{
    const wg_value *field = object->first;
    return field && (name_of(self, field->key) >= WG_NAMES_GLOSSES ||
                     (object->next && member(object->next, field->key)));
}

static bool is_table(const walker *self, const wg_value *node)
{
    const wg_value *first = node->first;
    if (!first || first->type == WG_OBJECT)
        return first && is_entry(self, first) &&
               (node->type == WG_ARRAY ||
                (!is_generic(self, first->key) && has_fields(self, first)));
    for (const wg_value *item = first; item; item = item->next)
        if (node->type == WG_OBJECT ? !wg_is_scalar(item)
                                    : item->first && !wg_is_scalar(item->first))
            return false;
    return node->type == WG_ARRAY || !is_generic(self, first->key) ||
           name_of(self, first->key) == WG_NO_NAME;
}

/* Takes an object's title and settings. */
static void take_details(walker *self, const wg_value *object, wg_draft_list *model)
{
    bool has_own_title = false;
    for (const wg_value *node = object->first; node; node = node->next) {
        wg_name name = name_of(self, node->key);
        int setting = (int)name - WG_NAMES_SETTING;
        wg_quote quote = {node->text, node->line, false};
        wg_role role = WG_ROLE_LEFT_OUT;
        if (!wg_is_scalar(node) || !node->text.size)
            continue;
        if ((name == WG_NAMES_TITLE || name == WG_NAMES_GROUP) && !has_own_title) {
            model->title = quote;
            has_own_title = name == WG_NAMES_TITLE;
            role = WG_ROLE_TITLE;
        } else if (name == WG_NAMES_CHAPTER) {
            model->chapter = quote;
            role = WG_ROLE_CHAPTER;
        } else if (setting >= 0 && setting < WG_LIST_SETTINGS &&
                   (setting == WG_LIST_NOTE || wg_draft_takes(self->draft, setting, node->text))) {
            wg_draft_set(self->draft, model, setting, quote);
            role = WG_ROLE_SETTING;
        }
        wg_draft_add_field(self->draft, quote, 0, role);
    }
}

/* The member of that name that is no scalar, or NULL. */
static const wg_value *part_named(const walker *self, const wg_value *object, wg_name wanted)
{
    const wg_value *node = object->type == WG_OBJECT ? object->first : NULL;
    while (node && (wg_is_scalar(node) || name_of(self, node->key) != wanted ||
                    !is_generic(self, node->key)))
        node = node->next;
    return node;
}

/* NOLINTNEXTLINE(misc-no-recursion): the parser limits the depth */
static wg_status visit(walker *self, const wg_value *node, const wg_value *clues,
                       wg_draft_list model)
{
    if (!is_generic(self, node->key)) {
        model.chapter = model.title.text.size ? model.title : model.chapter;
        model.title = (wg_quote){node->key, node->line, false};
        wg_draft_add_field(self->draft, model.title, 0, WG_ROLE_TITLE);
    }
    if (wg_is_json_grid(node))
        return WG_OK;
    if (is_table(self, node))
        return read_table(self, node, clues, model);
    if (node->type == WG_OBJECT)
        take_details(self, node, &model);
    const wg_value *words = part_named(self, node, WG_NAMES_WORDS),
                   *beside = part_named(self, node, WG_NAMES_CLUES);
    for (const wg_value *part = node->first; part; part = part->next) {
        bool is_unused = part != words && (words || name_of(self, part->key) == WG_NAMES_OTHER) &&
                         part->key.size;
        if (!wg_is_scalar(part) && !is_unused)
            WG_TRY(visit(self, part, part == words ? beside : NULL, model));
        else if (!wg_is_scalar(part) && part != beside && !wg_is_json_grid(part))
            wg_draft_add_field(self->draft, (wg_quote){part->key, part->line, false}, 0,
                               WG_ROLE_LEFT_OUT);
    }
    return WG_OK;
}

wg_status wg_read_json(wg_section common, const wg_value *root)
{
    walker self = {.draft = common.draft, .common = common};
    wg_status status = visit(&self, root, NULL, (wg_draft_list){0});
    wg_buffer_free(&self.rows);
    wg_buffer_free(&self.text);
    return status;
}
