% A set variable becomes a Boolean for each number that it may hold.
include "nosets.mzn";

% backtrack refuses a float, at its line. But MiniZinc 2.6.4 would first crash on int2float.
predicate backtrack_int2float(var int: x, var float: y);
predicate int2float(var int: x, var float: y) = backtrack_int2float(x, y);
