#include "words/decode.h"

#include "core/buffer.h"
#include "core/options.h"
#include "words/code_pages.h"
#include "words/tidy.h"

#include <wordgrid/words.h>

#define SAVE_AS_TEXT "save it as plain text or CSV, or copy the words out of it"
#define MAGIC(bytes) bytes, sizeof(bytes) - 1

static const struct {
    const char *magic;
    size_t size;
    const char *what;
} foreign_formats[] = {
    {MAGIC("%PDF-"), "a PDF"},
    {MAGIC("PK\3\4"), "a zip archive, such as a .docx, .odt, .ods or .xlsx"},
    {MAGIC("\xD0\xCF\x11\xE0"), "an old or password-protected Office file (.doc or .xls)"},
    {MAGIC("{\\rtf"), "a rich text file (.rtf)"},
    {MAGIC("\x89PNG"), "a PNG picture"},
    {MAGIC("\xFF\xD8\xFF"), "a JPEG picture"},
    {MAGIC("\x1F\x8B"), "a gzip archive"},
    {MAGIC("<?xml"), "an XML file"},
    {MAGIC("<!DOCTYPE"), "a web page"},
    {MAGIC("<!doctype"), "a web page"},
    {MAGIC("<svg"), "an SVG picture"},
    {MAGIC("<html"), "a web page"},
};

typedef struct wide_form {
    const char *mark;
    size_t unit; /* bytes, which is also the size of the mark */
    bool big_endian;
} wide_form;

static const wide_form wide_forms[] = {
    {"\xFF\xFE\0\0", 4, false},
    {"\0\0\xFE\xFF", 4, true},
    {"\xFF\xFE", 2, false},
    {"\xFE\xFF", 2, true},
};

/* Bytes 0x80 to 0x9F; 0 where Windows-1252 has no character. */
static const uint16_t windows_1252[32] = {
    0x20AC, 0,      0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0,      0x017D, 0,      0,      0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0,      0x017E, 0x0178,
};

typedef struct source {
    const unsigned char *bytes;
    size_t size;
    const char *language; /* that the user gave, or NULL */
    wg_audience audience;
    wg_report *report;
} source;

/* Describes a fault at a line, and evaluates to its status. */
#define REFUSE_AT(file, at, ...)                                                                   \
    ((file)->report->line = (at), WG_REFUSE((file)->report, "not-text", WG_BAD_INPUT, __VA_ARGS__))

static void note_guess(const source *file, size_t line, const char *text)
{
    wg_report note = {.source = file->report->source, .line = line};
    WG_REMARK(&note, "encoding-guessed", "%s", text);
    wg_report_way(&note, (wg_way){.flagged = "use --encoding to name another"});
    wg_report_send(&note, WG_NOTE, file->audience);
}

size_t wg_line_at(const char *text, size_t offset)
{
    size_t line = 1;
    for (size_t i = 0; i < offset; i++)
        line += text[i] == '\r' || (text[i] == '\n' && (i == 0 || text[i - 1] != '\r'));
    return line;
}

static bool starts_with(const source *file, const char *magic, size_t size)
{
    return file->size >= size && memcmp(file->bytes, magic, size) == 0;
}

static uint32_t unit_at(const source *file, const wide_form *form, size_t offset)
{
    uint32_t unit = 0;
    for (size_t i = 0; i < form->unit; i++)
        unit = unit << 8 | file->bytes[offset + (form->big_endian ? i : form->unit - 1 - i)];
    return unit;
}

/* Without a mark, UTF-16 shows in the control bytes that fill one half of most units. */
static const wide_form *guess_utf16(const source *file)
{
    size_t low[2] = {0, 0}, zeros = 0;
    for (size_t i = 0; i < file->size; i++) {
        low[i % 2] += file->bytes[i] < 0x0F;
        zeros += file->bytes[i] == 0;
    }
    if (file->size % 2 || !zeros || WG_MAX(low[0], low[1]) * 4 < file->size)
        return NULL;
    const wide_form *form = &wide_forms[low[0] > low[1] ? 3 : 2];
    for (size_t i = 0; i < file->size; i += 2) {
        uint32_t unit = unit_at(file, form, i);
        if (unit < '\t' || (unit > '\r' && unit < ' '))
            return NULL;
    }
    return form;
}

static wg_status decode_wide(const source *file, const wide_form *form, wg_buffer *out)
{
    for (size_t at = 0; at < file->size; at += form->unit) {
        uint32_t c = at + form->unit <= file->size ? unit_at(file, form, at) : WG_BAD_UTF8;
        if (form->unit == 2 && c >> 10 == 0xD800 >> 10 && at + 4 <= file->size &&
            unit_at(file, form, at + 2) >> 10 == 0xDC00 >> 10) {
            at += 2;
            c = 0x10000 + ((c & 0x3FF) << 10 | (unit_at(file, form, at) & 0x3FF));
        }
        if (c > 0x10FFFF || c >> 11 == 0xD800 >> 11)
            return REFUSE_AT(file, wg_line_at(out->data, out->size),
                             "the UTF-%zu is damaged or cut short; save the file again as UTF-8",
                             8 * form->unit);
        wg_buffer_put_code_point(out, c);
    }
    return WG_OK;
}

/* Old encodings seldom form UTF-8 by chance, so text that often does is UTF-8 that has been
 * damaged. */
static bool is_damaged_utf8(const source *file)
{
    size_t stray = 0, in_utf8 = 0;
    const char *end = (const char *)file->bytes + file->size;
    for (const char *at = (const char *)file->bytes; at < end;) {
        const char *start = at;
        stray += wg_utf8_next(&at, end) == WG_BAD_UTF8;
        in_utf8 += at - start > 1 && (unsigned char)*start >= 0xC3 &&
                   ((unsigned char)*start <= 0xC5 || (unsigned char)*start >= 0xD0);
    }
    return starts_with(file, MAGIC("\xEF\xBB\xBF")) || (in_utf8 && in_utf8 >= stray);
}

static bool is_windows_1252(const source *file)
{
    for (size_t i = 0; i < file->size; i++)
        if (file->bytes[i] >> 5 == 0x80 >> 5 && !windows_1252[file->bytes[i] - 0x80])
            return false;
    return true;
}

static wg_status refuse_encoding(const source *file, size_t line, wg_code_page likely)
{
    wg_report_way(file->report, (wg_way){.words = "save the file as UTF-8"});
    if (!likely.name) {
        wg_report_way(file->report, (wg_way){.flagged = "name its encoding with --encoding"});
        return REFUSE_AT(file, line, "this is neither UTF-8 nor Windows-1252");
    }
    wg_report_way(
        file->report,
        (wg_way){.flagged = wg_phrase("use --encoding %s", likely.name).text,
                 .fix = {wg_phrase("Read it as %s", likely.name).text, "encoding", likely.name}});
    return REFUSE_AT(file, line, "this is not UTF-8, and looks like %s in an older encoding",
                     likely.language);
}

static wg_status decode_narrow(const source *file, wg_buffer *out)
{
    const char *text = (const char *)file->bytes;
    size_t valid = wg_utf8_valid_prefix(text, file->size);
    if (valid == file->size) {
        wg_buffer_append(out, text, file->size);
        return WG_OK;
    }
    size_t line = wg_line_at(text, valid);
    if (is_damaged_utf8(file))
        return refuse_encoding(file, line, (wg_code_page){0});
    wg_code_page likely = wg_likely_code_page((wg_span){text, file->size}, file->language);
    if (likely.name || !is_windows_1252(file))
        return refuse_encoding(file, line, likely);
    for (size_t i = 0; i < file->size; i++) {
        unsigned byte = file->bytes[i];
        wg_buffer_put_code_point(out, byte >> 5 == 0x80 >> 5 ? windows_1252[byte - 0x80] : byte);
    }
    note_guess(file, line,
               wg_phrase("line %zu is not UTF-8, so the file was read as Windows-1252", line).text);
    return WG_OK;
}

static wg_status refuse_binary(const source *file, const char *text, size_t size)
{
    size_t controls = 0, first = 0;
    bool has_nul = false;
    for (size_t i = 0; i < size; i++) {
        unsigned char byte = (unsigned char)text[i];
        if ((byte < '\t' || (byte > '\r' && byte < ' ' && byte != 0x1B)) && controls++ == 0)
            first = i;
        has_nul |= byte == 0;
    }
    if (has_nul || (controls > 3 && controls > size / 20))
        return REFUSE_AT(file, wg_line_at(text, first), "this is binary data, not text; %s",
                         SAVE_AS_TEXT);
    return WG_OK;
}

static wg_status to_utf8(const source *file, wg_buffer *out)
{
    for (size_t i = 0; i < WG_COUNT(foreign_formats); i++)
        if (starts_with(file, foreign_formats[i].magic, foreign_formats[i].size))
            return WG_REFUSE_IT(file->report, "not-text", "is %s, not plain text; %s",
                                foreign_formats[i].what, SAVE_AS_TEXT);
    const wide_form *form = NULL;
    for (size_t i = 0; i < WG_COUNT(wide_forms) && !form; i++)
        if (starts_with(file, wide_forms[i].mark, wide_forms[i].unit))
            form = &wide_forms[i];
    if (!form && (form = guess_utf16(file)))
        note_guess(file, 0, "read as UTF-16");
    if (form) {
        WG_TRY(decode_wide(file, form, out));
        return refuse_binary(file, out->data, out->size);
    }
    WG_TRY(refuse_binary(file, (const char *)file->bytes, file->size));
    return decode_narrow(file, out);
}

static wg_status tidy_up(const source *file, wg_buffer *raw, wg_buffer *text)
{
    size_t start = text->size;
    wg_span all = wg_span_trim_end(wg_span_of(wg_buffer_text(raw)), "\x1A"); /* DOS's end */
    wg_report note = {.source = file->report->source, .line = wg_tidy(all, text)};
    if (note.line) {
        WG_REMARK(&note, "left-out", "left out control characters, from line %zu on", note.line);
        wg_report_send(&note, WG_NOTE, file->audience);
    }
    text->failed |= raw->failed;
    WG_TRY(wg_buffer_finish(text, &file->report->error));
    const char *tidy = text->data + start;
    const char *lost = strstr(tidy, "\uFFFD"); /* where an earlier program lost a letter */
    if (lost)
        return REFUSE_AT(file, wg_line_at(tidy, (size_t)(lost - tidy)),
                         "a letter was lost when the file was saved, and shows as \uFFFD; type it "
                         "again");
    return WG_OK;
}

wg_status wg_decode(const void *bytes, size_t size, const char *language, wg_buffer *text,
                    wg_audience audience, wg_report *report)
{
    if (size > WG_MAX_INPUT)
        return WG_REFUSE_IT(report, "past-limit", "is larger than the limit of 16 MiB; split it");
    source file = {size ? bytes : (const void *)"", size, language, audience, report};
    wg_buffer raw = {0};
    wg_status status = to_utf8(&file, &raw);
    if (status == WG_OK)
        status = tidy_up(&file, &raw, text);
    wg_buffer_free(&raw);
    return status;
}

wg_status wg_text_decode(const wg_options *options, const char *name, const void *bytes,
                         size_t size, wg_buffer *text, wg_error *error)
{
    wg_report report = {.source = name};
    wg_status status = wg_decode(bytes, size, options->language, text, options->audience, &report);
    return wg_report_end(&report, status, options->audience, error);
}
