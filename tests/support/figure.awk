# Reads the figure back from a page of SVG, knowing nothing of how it was laid out. Prints a line
# "row" for each row of letters, with _ for a gap, and a line "ring" for each closed path that goes
# round several letters but not all, with their rows and columns.

function attribute(name) {
    match($0, " " name "=\"[^\"]*")
    return substr($0, RSTART + length(name) + 3, RLENGTH - length(name) - 3)
}

# Numbers the distinct values from 0, by their distance from the least in steps of the least gap.
function rank(values, ranks,    i, j, least, step) {
    least = step = 1e9
    for (i in values) {
        if (values[i] < least) least = values[i]
        for (j in values) if (values[i] - values[j] > 1 && values[i] - values[j] < step) step = values[i] - values[j]
    }
    for (i in values) ranks[i] = int((values[i] - least) / step + 0.5)
}

function encloses(path, px, py,    p, n, i, j, inside) {
    n = split(path, p, " ")
    j = n - 1
    for (i = 1; i < n; i += 2) {
        if ((p[i + 1] > py) != (p[j + 1] > py) && px < p[i] + (p[j] - p[i]) * (py - p[i + 1]) / (p[j + 1] - p[i + 1]))
            inside = !inside
        j = i
    }
    return inside
}

/^<text[^>]*>[A-Za-z]<\/text>$/ {
    letters++
    x[letters] = attribute("x") + 0
    y[letters] = attribute("y") - attribute("font-size") / 3
    letter[letters] = substr($0, length($0) - 7, 1)
}

/^<path d="[^"]*Z"/ {
    paths[++path_count] = attribute("d")
    gsub(/[A-Z]/, " ", paths[path_count])
}

END {
    rank(x, col)
    rank(y, row)
    for (i = 1; i <= letters; i++) {
        grid[row[i], col[i]] = letter[i]
        if (row[i] > last_row) last_row = row[i]
        if (col[i] > last_col) last_col = col[i]
    }
    for (r = 0; r <= last_row; r++) {
        line = ""
        for (c = 0; c <= last_col; c++) line = line ((r, c) in grid ? grid[r, c] : "_")
        print "row " line
    }
    for (p = 1; p <= path_count; p++) {
        line = ""
        held = 0
        for (i = 1; i <= letters; i++)
            if (encloses(paths[p], x[i], y[i])) {
                line = line " " row[i] "," col[i]
                held++
            }
        if (held > 1 && held < letters) print "ring" line
    }
}
