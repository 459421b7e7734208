# Read by find_package(onoma). Defines onoma::core, a static library, and so must find what that links to.
include(CMakeFindDependencyMacro)

find_dependency(ICU COMPONENTS uc i18n)
find_dependency(fmt)
find_dependency(hwy)
find_dependency(Threads)
list(PREPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")
find_dependency(LibUV)
list(POP_FRONT CMAKE_MODULE_PATH)

include("${CMAKE_CURRENT_LIST_DIR}/onoma-targets.cmake")
