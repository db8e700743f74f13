/* The files of Word, which have two parts here, and those of LibreOffice, which have one. */
#include "fuzz.h"

void fuzz(const char *bytes, size_t size, wg_options *options)
{
    static const char *const of_word[] = {"word/document.xml", "word/styles.xml", NULL};
    static const char *const of_libreoffice[] = {"content.xml", NULL};
    exercise_office(bytes, size, strchr(bytes, '\f') ? of_word : of_libreoffice, options);
}
