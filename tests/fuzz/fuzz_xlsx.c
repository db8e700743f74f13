/* Excel's workbooks. */
#include "fuzz.h"

void fuzz(const char *bytes, size_t size, wg_options *options)
{
    static const char *const parts[] = {"xl/workbook.xml",
                                        "xl/worksheets/sheet1.xml",
                                        "xl/sharedStrings.xml",
                                        "xl/_rels/workbook.xml.rels",
                                        "xl/styles.xml",
                                        "_rels/.rels",
                                        NULL};
    exercise_office(bytes, size, parts, options);
}
