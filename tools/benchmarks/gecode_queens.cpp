// Counts all solutions of N queens with Gecode: three `distinct` constraints, smallest domain
// first, no symmetry breaking. Usage: gecode_queens N
#include <gecode/int.hh>
#include <gecode/search.hh>

#include <cstdio>
#include <cstdlib>

using namespace Gecode;

struct Queens : Space {
    IntVarArray columns;

    explicit Queens(int n) : columns(*this, n, 0, n - 1)
    {
        distinct(*this, columns, IPL_VAL);
        distinct(*this, IntArgs::create(n, 0, 1), columns, IPL_VAL);
        distinct(*this, IntArgs::create(n, 0, -1), columns, IPL_VAL);
        branch(*this, columns, INT_VAR_SIZE_MIN(), INT_VAL_MIN());
    }

    Queens(Queens &other) : Space(other)
    {
        columns.update(*this, other.columns);
    }

    Space *copy() override
    {
        return new Queens(*this);
    }
};

int main(int argc, char **argv)
{
    if (argc != 2)
        return 2;
    Queens root(std::atoi(argv[1]));
    Search::Options options;
    options.c_d = 1; // copying at every node is faster here than recomputing
    DFS<Queens> search(&root, options);
    long count = 0;

    for (; Queens *solution = search.next(); count++)
        delete solution;
    std::printf("%ld\n", count);
}
