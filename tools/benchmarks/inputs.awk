# Writes a puzzle's input. It is given `kind`, a size `n` and `seed`, and needs random.awk.
function matrix(is_map,    i, j, x, y, cost) {
    for (i = 0; i < n; i++) {
        x[i] = below(1000); y[i] = below(1000)
    }
    for (i = 0; i < n; i++)
        for (j = 0; j < n; j++) {
            cost = is_map ? sqrt((x[i] - x[j]) ^ 2 + (y[i] - y[j]) ^ 2) + 1 : below(1000) + 1
            printf "%d%s", cost, j < n - 1 ? " " : "\n"
        }
}

# Profits follow weights, which is hard for a bound. About a fifth of the items fit.
function items(    i, weight) {
    print n, 100 * n
    for (i = 0; i < n; i++) {
        weight = below(1000) + 1
        print weight + 100 + below(20), weight
    }
}

# Multiples of 3 but for the last, which is 1, so no sum is 2 more than a multiple of 3.
function numbers(    i) {
    for (i = 1; i < n; i++)
        printf "%d,", 3 * (below(3000) + 1)
    print 1
}

# From 9,000 to 9,006, so the sums lie in bands with gaps between, and no divisor rules one out.
function alike(    i) {
    for (i = 1; i <= n; i++)
        printf "%d%s", 9000 + below(7), i < n ? "," : "\n"
}

function varied(    i) {
    for (i = 1; i <= n; i++)
        printf "%d%s", below(9000) + 1, i < n ? "," : "\n"
}

# A solved grid with its bands, its stacks and its values shuffled, of which so many in 100 stay.
function sudoku(box, kept,    size, values, bands, stacks, cell, row, column) {
    size = box * box
    shuffle(values, size); shuffle(bands, box); shuffle(stacks, box)
    for (cell = 0; cell < size * size; cell++) {
        row = int(cell / size) % box * box + bands[int(cell / size / box) + 1]
        column = stacks[int(cell % size / box) + 1] * box + cell % box
        printf "%d%s", below(100) < kept ? values[(row + column) % size + 1] : 0,
            (cell + 1) % size ? " " : "\n"
    }
    print ""
}

# Words of four letters, in which the earlier letters of the alphabet are the more common.
function words(    i) {
    for (i = 1; i <= 4 * n; i++)
        printf "%c%s", 97 + below(below(26) + 1), i % 4 ? "" : "\n"
}

# A true sum of four words of n letters, where A to J stand for 0 to 9.
function sum(    place, word, digit, carry, text) {
    for (place = 1; place <= n; place++) {
        for (word = 1; word <= 4; word++) {
            digit = place == n ? 1 : below(10)
            text[word] = sprintf("%c", 65 + digit) text[word]
            carry += digit
        }
        text[0] = sprintf("%c", 65 + carry % 10) text[0]
        carry = int(carry / 10)
    }
    print text[1] "+" text[2] "+" text[3] "+" text[4] "=" text[0]
}

# A ring through all the vertices, and then edges at random until there are 2.5 for each vertex.
function graph(    i, order, a, b, is_edge, edges) {
    shuffle(order, n)
    print "p edge", n, int(2.5 * n)
    for (i = 1; edges < int(2.5 * n); i++) {
        a = i <= n ? order[i] : below(n) + 1
        b = i <= n ? order[i % n + 1] : below(n) + 1
        if (a != b && !((a, b) in is_edge)) {
            is_edge[a, b] = is_edge[b, a] = ++edges
            print "e", a, b
        }
    }
}

function field(    i) {
    for (i = 1; i <= n * n; i++)
        printf i % n ? "." : ".\n"
}

BEGIN {
    if (kind == "costs" || kind == "map") matrix(kind == "map")
    if (kind == "items") items()
    if (kind == "numbers") numbers()
    if (kind == "alike") alike()
    if (kind == "varied") varied()
    if (kind == "sudoku") sudoku(n, n == 3 ? 30 : n == 4 ? 44 : 45)
    if (kind == "sudokus") while (n-- > 0) sudoku(3, 55)
    if (kind == "words") words()
    if (kind == "sum") sum()
    if (kind == "graph") graph()
    if (kind == "field") field()
}
