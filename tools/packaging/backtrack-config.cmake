# find_package(backtrack) gives the targets backtrack::backtrack and backtrack::command.
include(CMakeFindDependencyMacro)
find_dependency(PkgConfig)
pkg_check_modules(BACKTRACK_GLIB REQUIRED QUIET IMPORTED_TARGET glib-2.0)
include(${CMAKE_CURRENT_LIST_DIR}/backtrack-targets.cmake)
