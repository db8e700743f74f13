#include "words/reader/names.h"

#include "core/buffer.h"

#define BETWEEN_TOKENS " _-–/:：*.,()#"

static const char word_names[] =
    "word words term terms answer answers entry entries vocabulary vocab keyword keywords "
    "solution palabra palabras respuesta mot mots réponse wort wörter begriff antwort lösung "
    "parola parole palavra palavras woord woorden gair geiriau slovo slova słowo słowa hasło ord "
    "sana sanat szó szavak từ kelime sözcük λέξη λέξεις слово слова מילה מילים كلمة الكلمة كلمات "
    "शब्द শব্দ சொல் คำ คำศัพท์ 단어 낱말 単語 言葉 ことば 单词 词语 單詞 詞語 生词";

static const char clue_names[] =
    "clue clues hint hints definition definitions meaning meanings description question questions "
    "translation pista pistas definición significado indice indices définition hinweis hinweise "
    "bedeutung erklärung frage indizio definizione dica definição aanwijzing omschrijving cliw "
    "nápověda podpowiedź wskazówka definicja ledtråd ledetråd vihje meghatározás nghĩa gợi ipucu "
    "anlam tanım ορισμός στοιχείο подсказка определение значение підказка визначення רמז הגדרה "
    "تلميح تعريف المعنى معنى संकेत अर्थ অর্থ பொருள் คำใบ้ ความหมาย 힌트 뜻 ヒント 意味 提示 释义 线索";

static const char other_names[] = "no nr id number index notes note category level points example "
                                  "sentence type length difficulty date unit week";

/* These make a title together with a number or with each other. */
static const char title_words[] =
    "week unit lesson chapter grade year term module list lists words word spelling spellings "
    "vocabulary vocab search test homework sight semana unidad lección lista palabras vocabulario "
    "semaine unité leçon liste mots vocabulaire woche lektion einheit wörter settimana unità "
    "lezione parole unidade lição palavras les woorden урок неделя слова список";

/* And these with anything. */
static const char sure_title_words[] = "spelling spellings vocabulary vocab wordlist wordsearch "
                                       "vocabulario vocabulaire wortschatz wortliste lernwörter";

static bool is_among(wg_span token, const char *names)
{
    wg_span rest = wg_span_of(names);
    for (wg_span name; (name = wg_span_token(&rest, " ")).size;)
        if (wg_span_equals(name, token))
            return true;
    return false;
}

/* How many of the text's tokens, in any case, are among the names. */
static size_t count_among(const wg_namer *namer, wg_span text, const char *names)
{
    enum { LONGEST_NAME_OR_TITLE = 200 };
    if (text.size > LONGEST_NAME_OR_TITLE)
        return 0;
    wg_buffer *lower = namer->scratch;
    lower->size = 0;
    if (wg_is_ascii(text.text, text.size)) {
        for (size_t i = 0; i < text.size; i++)
            wg_buffer_repeat(lower, wg_ascii_lower(text.text[i]), 1);
    } else {
        namer->services->change_case(false, text.text, text.size, lower);
    }
    size_t count = 0;
    wg_span rest = wg_span_of(wg_buffer_text(lower));
    for (wg_span token; (token = wg_span_token(&rest, BETWEEN_TOKENS)).size;)
        count += is_among(token, names);
    return count;
}

wg_column_name wg_name_of_column(const wg_namer *namer, wg_span field)
{
    size_t tokens = wg_span_count_tokens(field, BETWEEN_TOKENS);
    if (tokens == 0 || tokens > 3)
        return wg_span_equals(field, wg_span_of("#")) ? WG_NAMES_OTHER : WG_NO_NAME;
    if (count_among(namer, field, clue_names))
        return WG_NAMES_CLUES;
    if (count_among(namer, field, other_names))
        return WG_NAMES_OTHER;
    return count_among(namer, field, word_names) ? WG_NAMES_WORDS : WG_NO_NAME;
}

bool wg_sounds_like_title(const wg_namer *namer, wg_span text)
{
    size_t tokens = wg_span_count_tokens(text, BETWEEN_TOKENS);
    size_t telling = count_among(namer, text, title_words);
    if (tokens < 2)
        return false;
    return telling >= 2 || (telling && wg_span_has(text, "0123456789")) ||
           count_among(namer, text, sure_title_words) || count_among(namer, text, "words");
}
