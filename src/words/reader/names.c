#include "words/reader/names.h"

#define NAMES(what) (1U << WG_NAMES_##what)
#define SETTING(what) (1U << (WG_NAMES_SETTING + WG_LIST_##what))

static const struct {
    uint32_t sense;
    const char *tokens;
} senses[] = {
    {NAMES(LANGUAGE), "english spanish french german italian portuguese dutch welsh irish "
                      "gaelic latin greek russian ukrainian polish czech slovak hungarian "
                      "romanian bulgarian serbian croatian turkish arabic hebrew persian "
                      "farsi urdu hindi bengali tamil telugu punjabi thai vietnamese "
                      "indonesian malay tagalog filipino chinese mandarin japanese korean "
                      "swahili swedish norwegian danish finnish icelandic maori afrikaans "
                      "catalan esperanto kanji kana hanzi español inglés ingles français "
                      "anglais deutsch englisch französisch spanisch latein italiano inglese "
                      "português inglês nederlands engels frans duits cymraeg saesneg polski "
                      "angielski česky anglicky svenska engelska norsk dansk engelsk suomi "
                      "englanti magyar angol türkçe ingilizce русский английский українська "
                      "англійська ελληνικά עברית אנגלית العربية हिन्दी हिंदी ไทย 한국어 영어 日本語 "
                      "英語 中文 英文 en es fr de it pt nl ru ja zh ko"},
    {NAMES(GROUP), "category group list week unit lesson set subject section name puzzle "
                   "categoría catégorie kategorie categoria semana semaine woche unidad "
                   "unité lektion"},
    {NAMES(ANSWERS),
     "answer answers entry entries solution solutions front text item items "
     "country element lemma headword phrase phrases expression idiom source spelling "
     "spellings respuesta réponse antwort lösung hasło"},
    {NAMES(WORDS),
     "word words wordlist term terms vocabulary vocab keyword keywords "
     "palabra palabras término vocabulario mot mots terme vocabulaire wort "
     "wörter begriff vokabel vokabeln parola parole palavra palavras woord "
     "woorden gair geiriau slovo slova słowo słowa słówko ord sana sanat szó "
     "szavak từ kelime sözcük λέξη λέξεις слово слова термин מילה מילים كلمة "
     "الكلمة كلمات शब्द শব্দ சொல் คำ คำศัพท์ 단어 낱말 単語 言葉 ことば 单词 词语 單詞 詞語 生词"},
    {NAMES(TITLE),
     "title titles theme themes topic topics heading título tema titre thème "
     "titel thema titolo tytuł temat тема название 제목 주제 タイトル テーマ 标题 主题"},
    {NAMES(CHAPTER), "chapter capítulo chapitre kapitel capitolo"},
    {SETTING(MESSAGE), "message"},
    {SETTING(LEVEL), "level difficulty"},
    {SETTING(SIZE), "size"},
    {SETTING(SHAPE), "shape"},
    {SETTING(KIND), "kind"},
    {SETTING(NOTE), "note notes fact trivia"},
    {NAMES(CLUES),
     "clue clues hint hints definition definitions def meaning meanings "
     "means description explanation question questions translation "
     "capital symbol opposite translations gloss back target pista pistas definición significado "
     "traducción pregunta indice indices définition traduction hinweis "
     "hinweise bedeutung erklärung frage übersetzung indizio definizione "
     "traduzione dica definição tradução aanwijzing omschrijving betekenis "
     "vertaling cliw nápověda překlad podpowiedź wskazówka definicja "
     "tłumaczenie ledtråd ledetråd vihje meghatározás nghĩa gợi ipucu anlam "
     "tanım ορισμός στοιχείο подсказка определение значение перевод підказка "
     "визначення переклад רמז הגדרה تلميح تعريف المعنى معنى संकेत अर्थ অর্থ "
     "பொருள் คำใบ้ ความหมาย 힌트 뜻 의미 ヒント 意味 提示 释义 线索"},
    {NAMES(OTHER), "no nr num id number index rank count frequency freq points score "
                   "example examples sentence type length letters date tag tags pos speech "
                   "pronunciation ipa phonetic pinyin romaji reading gender plural image "
                   "picture audio url link page grade status comment comments synonyms "
                   "拼音 antonyms row col column direction"},
    {WG_IN_TITLES,
     "week wk unit lesson chapter grade year term module set list lists "
     "words word wordlist wordsearch spelling spellings vocabulary vocab "
     "bank search puzzle test quiz homework sight key glossary terms semana unidad lección "
     "lista palabras vocabulario semaine unité leçon liste mots vocabulaire "
     "dictée woche lektion einheit wörter wortschatz wortliste lernwörter "
     "vokabeln settimana unità lezione parole unidade lição palavras les "
     "woorden урок неделя слова список"},
    {WG_IN_ASIDES,
     "name date class teacher score signature signed parent parents test "
     "quiz due challenge bonus extra review tricky practise practice learn "
     "study write remember please find circle instructions directions these "
     "luck dear thank thanks miss mrs mr page copyright reserved monday tuesday wednesday thursday "
     "friday nombre fecha nom prénom datum klasse"},
    {WG_IN_PROSE, "a an the of to in on at by for from with and or not is are was be has "
                  "have it its it's that this these who which what when where you your we "
                  "they he she each very something someone un una el la los las de del "
                  "que en con para es une le les des du qui est pour ein eine der die das "
                  "und ist mit von zu il di che um uma een het van"},
    {WG_ARTICLE, "a an the to it un una une ein eine um uma een"},
    {WG_PART_OF_SPEECH, "n v vb vt vi a adj adv prep conj pron interj det art pl sing m f nm nf "
                        "noun verb adjective adverb preposition conjunction pronoun "
                        "interjection determiner phr"},
    {WG_OPENS_TITLE, "theme topic category título tema titre thème titel thema titolo тема"},
    {WG_SUBJECT, "fruit food ocean sea space farm weather music school kitchen garden beach "
                 "nature travel transport transportation furniture clothing family body science "
                 "history geography math art zoo jungle forest camping cooking baking gardening "
                 "fishing christmas halloween easter thanksgiving winter spring summer autumn "
                 "fall fish wildlife sport home breakfast animales frutas colores comida familia "
                 "animaux couleurs tiere obst farben animali frutta colori dieren животные "
                 "фрукты"},
};

enum { MOST_TOKENS = 1024, LONGEST_TOKEN = 40 };

bool wg_vocabulary_init(wg_vocabulary *vocabulary, wg_pool *pool)
{
    *vocabulary = (wg_vocabulary){.senses = WG_NEW(pool, uint32_t, MOST_TOKENS)};
    for (size_t i = 0; i < WG_COUNT(senses) && vocabulary->senses; i++)
        for (const char *at = senses[i].tokens; *at; at += *at == ' ') {
            size_t size = strcspn(at, " ");
            uint32_t index = wg_map_get(&vocabulary->index, at, size);
            if (index == WG_ABSENT) {
                index = (uint32_t)vocabulary->index.count;
                if (index == MOST_TOKENS || !wg_map_add(&vocabulary->index, pool, at, size, index))
                    return false;
            }
            vocabulary->senses[index] |= senses[i].sense;
            at += size;
        }
    return vocabulary->senses != NULL;
}

/* Returns the size, or 0 if the token is longer than any that is known. */
static size_t to_small(wg_span token, char out[static LONGEST_TOKEN + 4])
{
    size_t size = 0;
    while (token.size && size < LONGEST_TOKEN)
        size += wg_utf8_encode(wg_small_letter(wg_span_next(&token)), out + size);
    return token.size ? 0 : size;
}

uint32_t wg_senses_of(const wg_vocabulary *vocabulary, wg_span token)
{
    char small[LONGEST_TOKEN + 4];
    uint32_t index = wg_map_get(&vocabulary->index, small, to_small(token, small));
    return index == WG_ABSENT ? 0 : vocabulary->senses[index];
}
