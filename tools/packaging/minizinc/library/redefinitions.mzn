% A set variable becomes a Boolean for each number that it may hold.
include "nosets.mzn";

% MiniZinc reports this with the model's own line. Version 2.6.4 would otherwise crash on x / 2.
predicate int2float(var int: x, var float: y) =
    abort("backtrack has no float variables; to divide integers, write div for /");
