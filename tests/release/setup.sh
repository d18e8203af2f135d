# shellcheck shell=sh
# What the commands in answers/ may use. They run in a scratch folder, with $here set to this one.
: "${here:?}"
[ -e pairs.csp ] || cp "$here"/inputs/* .

json() { backtrack "$@" --format json; }

# The lists for `costs`: each strategy in a fixed order, value orderings, and variable orderings.
export fixed=bt,bj,cbj,bm,fc,fc-cbj,mac
export values=bt+lcv,fc+lcv,mac+lcv,cbj+random,bm+random,fc+random
export variables=bt+mrv,bt+degree,bj+wdeg,cbj+mrv,fc+mrv,fc+degree,fc+wdeg,fc+mrv+degree+lcv
variables=$variables,fc+mrv+random,fc-cbj+mrv,fc-cbj+wdeg,mac+mrv,mac+wdeg

# costs STRATEGIES PROBLEM...: for each strategy, [count, nodes, consistent, checks, any objective].
costs() {
    json compare --time-limit 600 --strategies "$@" >costs.json || return
    jq -c '[.rows[] | {(.strategy): [.count, .nodes, .consistent, .checks, .objective // empty]}]
           | add' costs.json | sed -E 's/],/], /g; s/\.c([+"])/\1/g' | fold -s -w 100
}

# shards PROBLEM...: the two shard files of a count, a line each, and what they merge to.
shards() {
    backtrack count "$@" --threads 1 --shard 1/2 -o 1.json &&
        backtrack count "$@" --threads 1 --shard 2/2 -o 2.json &&
        cat 1.json 2.json && json merge 1.json 2.json
}

# Compiles program.c against today's headers, with two of the plugins linked into it.
compile_program() {
    lib=$(dirname "$(command -v backtrack)")/../lib
    flags="$(pkg-config --cflags --libs glib-2.0) ${sanitizers:+-fsanitize=$sanitizers}"
    # shellcheck disable=SC2086 # $flags is several words.
    cc -I"$lib/../include" program.c rooks.c ordering.c -L"$lib" -Wl,-rpath,"$lib" -lbacktrack \
        $flags -o program
}
