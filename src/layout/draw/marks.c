#include "layout/draw/marks.h"

#include "layout/draw/draw.h"
#include "layout/figure.h"

#include <stdlib.h>

static void draw_sign(const wg_device *device, wg_point corner, double size, int sign, wg_pen pen)
{
    static const wg_point corners[][4] = {[1] = {{0.5, 0}, {1, 1}, {0, 1}, {0.5, 0}},
                                          [2] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}},
                                          [3] = {{0.5, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}}};
    wg_segment path[5] = {[4] = {.verb = 'Z'}};
    for (int i = 0; i < 4; i++)
        path[i] = (wg_segment){
            i ? 'L' : 'M',
            {{corner.x + size * corners[sign][i].x, corner.y + size * corners[sign][i].y}}};
    if (sign == 0)
        wg_draw_rounded(device, corner, WG_EASTWARD, (wg_point){size, size}, size / 2, pen);
    else
        device->draw(device->context, path, WG_COUNT(path), pen);
}

static void draw_dashes(const wg_device *device, wg_point from, wg_point extent, wg_pen pen)
{
    const double pitch = 9;
    double length = extent.x + extent.y; /* one of them is 0 */
    wg_point way = {extent.x / length, extent.y / length};
    for (int dash = 0; (dash + 1) * pitch <= length; dash++)
        wg_draw_line(device, wg_along(from, way, dash * pitch),
                     wg_along(from, way, (dash + 0.5) * pitch), pen);
}

static void draw_scallops(const wg_device *device, wg_point at, wg_point size, wg_pen pen)
{
    const double pitch = 19, depth = 7;
    wg_point way = WG_EASTWARD;
    for (int side = 0; side < 4; side++, way = wg_turned_right(way)) {
        double length = side % 2 ? size.y : size.x;
        int count = (int)(length / pitch);
        for (int i = 0; i < count; i++) {
            wg_point next = wg_along(at, way, length / count), outward = wg_turned_right(way);
            wg_segment arc[] = {
                {'M', {at}},
                {'C', {wg_along(at, outward, -depth), wg_along(next, outward, -depth), next}}};
            device->draw(device->context, arc, WG_COUNT(arc), pen);
            at = next;
        }
    }
}

static void draw_border(const wg_device *device, wg_border border, wg_point at, wg_point size)
{
    const double heavy = 1.8, apart = 3;
    wg_pen pen = {heavy, WG_BLACK, WG_NO_FILL, false};
    if (border == WG_SCALLOPS) {
        draw_scallops(device, at, size, pen);
        return;
    }
    wg_draw_rounded(device, at, WG_EASTWARD, size, 0, wg_hairline(WG_BLACK));
    wg_draw_rounded(device, wg_along(at, (wg_point){1, 1}, -apart), WG_EASTWARD,
                    (wg_point){size.x + 2 * apart, size.y + 2 * apart}, 0, pen);
}

/* Wedges from a point out to the edges of a rectangle. */
static void draw_rays(const wg_device *device, wg_point at, wg_point size, double focus, wg_pen pen)
{
    enum { PARTS = 7 }; /* of each side. The number is odd, so they alternate round the corners. */
    wg_point centre = {at.x + size.x / 2, at.y + focus}, way = WG_EASTWARD;
    for (int side = 0; side < 4; side++, way = wg_turned_right(way))
        for (int part = 0; part < PARTS; part++) {
            wg_point next = wg_along(at, way, (side % 2 ? size.y : size.x) / PARTS);
            if ((side + part) % 2)
                device->draw(
                    device->context,
                    (wg_segment[]){{'M', {centre}}, {'L', {at}}, {'L', {next}}, {.verb = 'Z'}}, 4,
                    pen);
            at = next;
        }
}

/* data/pictures/README.md describes the paths. */
static void draw_picture(const wg_device *device, const char *data, wg_point corner, double size)
{
    enum { UNITS = 512, MOST_SEGMENTS = 1024 };
    wg_segment path[MOST_SEGMENTS];
    while (*data == '\t') {
        wg_pen pen = {0, WG_BLACK, WG_BLACK, data[1] == 'e'};
        size_t count = 0;
        long x = 0, y = 0;
        for (data += 2; *data > ' ' && count < MOST_SEGMENTS; count++) {
            path[count].verb = *data++;
            for (int i = 0; i < (path[count].verb == 'C' ? 3 : path[count].verb != 'Z'); i++) {
                char *end;
                x += strtol(data, &end, 10);
                y += strtol(end, &end, 10);
                path[count].points[i] = (wg_point){corner.x + size * (double)x / UNITS,
                                                   corner.y + size * (double)y / UNITS};
                data = end;
            }
        }
        device->draw(device->context, path, count, pen);
    }
}

/* Each row reaches a little into the next, so that a screen shows no seam between them. */
static void draw_qr(const wg_device *device, wg_qr qr, wg_point corner, double size)
{
    enum { SEGMENTS_PER_RUN = 5 };
    const double pitch = size / qr.side, depth = 1.05 * pitch;
    wg_segment path[SEGMENTS_PER_RUN * (WG_MAX_QR_SIDE + 1) / 2];
    for (int row = 0; row < qr.side; row++, qr.modules += qr.side) {
        double top = corner.y + row * pitch;
        size_t count = 0;
        for (int first = 0, end; first < qr.side; first = end + 1) {
            for (end = first; end < qr.side && qr.modules[end];)
                end++;
            if (end == first)
                continue;
            double left = corner.x + first * pitch, right = corner.x + end * pitch;
            path[count++] = (wg_segment){'M', {{left, top}}};
            path[count++] = (wg_segment){'L', {{right, top}}};
            path[count++] = (wg_segment){'L', {{right, top + depth}}};
            path[count++] = (wg_segment){'L', {{left, top + depth}}};
            path[count++] = (wg_segment){.verb = 'Z'};
        }
        device->draw(device->context, path, count, (wg_pen){0, WG_BLACK, WG_BLACK, false});
    }
}

static void draw_mark(const wg_document *document, const wg_device *device, const wg_mark *mark,
                      wg_point at)
{
    wg_point size = {mark->width, mark->height};
    wg_lettering words;
    switch (mark->type) {
    case WG_WORDS:
        words = mark->words;
        words.x = at.x;
        words.y = at.y;
        device->write(device->context, &words);
        break;
    case WG_RULE:
        wg_draw_line(device, at, (wg_point){at.x + size.x, at.y + size.y}, mark->pen);
        break;
    case WG_DASHES:
        draw_dashes(device, at, size, mark->pen);
        break;
    case WG_BOX:
        wg_draw_rounded(device, at, WG_EASTWARD, size, mark->radius, mark->pen);
        break;
    case WG_ARROW:
        wg_draw_arrow(device, at, size.x, mark->direction, mark->pen);
        break;
    case WG_SIGN:
        draw_sign(device, at, size.x, mark->sign, mark->pen);
        break;
    case WG_PICTURE:
        if (*mark->data == '\t')
            draw_picture(device, mark->data, at, size.x);
        else
            device->paint(device->context, mark->data, at, size, false);
        break;
    case WG_IMAGE:
    case WG_ART:
        device->paint(device->context, mark->data, at, size, mark->type == WG_ART);
        break;
    case WG_BORDER:
        draw_border(device, document->style->border, at, size);
        break;
    case WG_RAYS:
        draw_rays(device, at, size, mark->focus, mark->pen);
        break;
    case WG_QR:
        draw_qr(device, mark->qr, at, size.x);
        break;
    case WG_FIGURE:
        mark->showing.figure->draw(document, mark->showing, at, device);
        break;
    }
}

void wg_draw_page(const wg_document *document, size_t index, const wg_device *device)
{
    const wg_mark *marks = (const void *)document->marks.data;
    size_t end = index + 1 < wg_page_count(document) ? wg_page_at(document, index + 1).first_mark
                                                     : document->marks.size / sizeof *marks;
    /* The first page is bound on the side where reading starts. */
    double left = (index % 2 == 0) != document->rtl ? document->inside : document->outside;
    for (size_t i = wg_page_at(document, index).first_mark; i < end; i++)
        draw_mark(document, device, &marks[i], (wg_point){left + marks[i].x, marks[i].y});
}
