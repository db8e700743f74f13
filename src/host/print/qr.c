/* QR codes, by libqrencode. */
#include "host/print/print.h"

#include <qrencode.h>

/* A clean sheet needs little correction, and its modules are then larger. */
int wg_encode_qr(const char *text, unsigned char *modules)
{
    QRcode *code = QRcode_encodeString(text, 0, QR_ECLEVEL_L, QR_MODE_8, true);
    int side = code ? code->width : 0;
    for (int i = 0; i < side * side; i++)
        modules[i] = code->data[i] & 1;
    QRcode_free(code);
    return side;
}
